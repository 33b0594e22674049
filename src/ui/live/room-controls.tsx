import type { JSX } from 'preact';
import { isPlaying } from '../../live/live-match';
import type { Command } from '../../live/requests';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { isOver } from '../../rules/position';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { ToolButton } from '../parts/tool-button';
import { useInterruption } from '../parts/use-interruption';
import type { RoomPage } from './room-menu';
import type { InRoom } from './use-room';

interface RoomControlsProps {
  readonly visit: InRoom;
  readonly match: Match;
  /** By the result panel, which has buttons of its own. */
  readonly covered: boolean;
  readonly onPage: (page: RoomPage) => void;
  readonly onResult: () => void;
}

export function RoomControls({
  visit,
  match,
  covered,
  onPage,
  onResult,
}: RoomControlsProps): JSX.Element {
  const { news, ask, isConnected } = visit;
  const { seat, room } = news;
  const { step, takeback, game } = room;
  const isAsked = (seats: readonly number[]): boolean =>
    isPlaying(match) && seats.length > 0 && !seats.some((it) => it === seat);
  const over = isOver(match.position);
  const mayReturn =
    seat !== null && !over && match.record.players[seat].level && !game.resigned.includes(seat);

  function first(): JSX.Element | null {
    if (isAsked(takeback))
      return (
        <Consent key="takeback" visit={visit} answer={(yes) => ({ type: 'answer', step, yes })} />
      );
    if (isAsked(game.drawOffers))
      return <Consent key="draw" visit={visit} answer={(yes) => ({ type: 'draw', step, yes })} />;
    if (over) return <ToolButton icon="flag" label={t('result.seeResult')} onClick={onResult} />;
    if (seat === null) return null;
    if (mayReturn) {
      return (
        <Button
          kind="tinted send"
          onClick={() => void ask({ type: 'computer', game: game.number, seat, level: null })}
        >
          {t('live.takeSeatBack')}
        </Button>
      );
    }
    // While a move is on its way, the server would find the request out of date.
    const isInStep = isConnected && visit.move === null;
    const mayAsk =
      isInStep && isPlaying(match) && takeback.length === 0 && match.movers.includes(seat);
    return (
      <ToolButton
        icon="undo"
        label={t('live.takeback')}
        enabled={mayAsk}
        onClick={() => void ask({ type: 'takeback', step })}
      />
    );
  }
  return (
    <div class="game-controls room-controls" style={{ visibility: covered ? 'hidden' : 'visible' }}>
      {first()}
      <Button kind="tool" onClick={() => onPage('faces')}>
        <CatPicture cat={match.record.players[seat ?? 0].cat} mood="joy" />
        {t('live.faces')}
      </Button>
      <ToolButton icon="menu" label={t('controls.menu')} onClick={() => onPage('menu')} />
    </div>
  );
}

interface ConsentProps {
  readonly visit: InRoom;
  readonly answer: (yes: boolean) => Command;
}

/** It appears unasked, so a tap that was already on its way must not answer it. */
function Consent({ visit: { ask }, answer }: ConsentProps): JSX.Element {
  useInterruption();
  return (
    <>
      <Button onClick={() => void ask(answer(false))}>{t('live.no')}</Button>
      <Button kind="tinted send" onClick={() => void ask(answer(true))}>
        {t('live.yes')}
      </Button>
    </>
  );
}
