import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { type InRoom, troubleOf } from './use-room';

interface RoomResultProps {
  readonly visit: InRoom;
  readonly match: Match;
  readonly onSeats: () => void;
  readonly onPutAside: () => void;
}

export function RoomResult({
  visit,
  match: { record },
  onSeats,
  onPutAside,
}: RoomResultProps): JSX.Element {
  const { router } = useServices();
  const { news, ask, isConnected, fault } = visit;
  const { rematch, game } = news.room;
  const hasAsked = rematch.some((seat) => seat === news.seat);
  const keen = record.players.filter((_, seat) => rematch.includes(seat)).map(shortNameOf);
  const awaited = record.players
    .filter(({ level }, seat) => !level && !rematch.includes(seat))
    .map(shortNameOf);
  const state = hasAsked
    ? t('live.rematchWaits', { names: awaited })
    : keen.length > 0 && t('live.rematchWanted', { names: keen, count: keen.length });
  return (
    <>
      <p class="aside" role="status">
        {troubleOf(visit) ?? fault ?? state}
      </p>
      {news.seat !== null && (
        <Button
          kind="primary"
          disabled={hasAsked || !isConnected}
          onClick={() => void ask({ type: 'rematch', game: game.number })}
        >
          {t('result.playAgain')}
        </Button>
      )}
      <div class="button-grid">
        {news.seat !== null && (
          <Button onClick={() => router.go(gameRoute(ROUTES.review, record.id))}>
            {t('result.review')}
          </Button>
        )}
        <Button onClick={onPutAside}>{t('result.seeBoard')}</Button>
        <Button onClick={onSeats}>{t('live.seats')}</Button>
      </div>
    </>
  );
}
