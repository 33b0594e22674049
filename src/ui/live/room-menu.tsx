import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { spaced } from '../../live/codes';
import { isPlaying } from '../../live/live-match';
import { type Command, EMOTES } from '../../live/requests';
import { t } from '../../locales/words';
import { hasStandIn, mayOfferDraw, STAND_IN } from '../../match/endings';
import type { Match } from '../../match/match';
import type { Seat } from '../../rules/position';
import { RulesSheet } from '../game/rules-sheet';
import { useSelected } from '../hooks';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Toggle } from '../parts/fields';
import { CatPicture } from '../parts/picture';
import { Question } from '../parts/question';
import { Sheet } from '../parts/sheet';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { CarrySheet } from './carry-sheet';
import { InvitationCard } from './invitation-card';
import { presenceOf, SeatList } from './seat-list';
import type { InRoom } from './use-room';

export type RoomPage = 'menu' | 'faces' | 'seats' | 'invite' | 'carry' | 'rules' | 'resign';

interface SheetProps {
  readonly visit: InRoom;
  readonly match: Match;
  readonly onClose: () => void;
}

interface RoomMenuProps extends Omit<SheetProps, 'onClose'> {
  readonly page: RoomPage;
  readonly onPage: (page: RoomPage | null) => void;
}

export function RoomMenu({ visit, match, page, onPage }: RoomMenuProps): JSX.Element {
  const { router } = useServices();
  const { news, ask } = visit;
  const { seat, room } = news;
  const close = (): void => onPage(null);
  const parts = { visit, match, onClose: close };
  function request(command: Command): void {
    close();
    void ask(command);
  }

  if (page === 'faces') return <FacesSheet {...parts} />;
  if (page === 'seats') return <SeatsSheet {...parts} />;
  if (page === 'carry') return <CarrySheet visit={visit} onClose={close} />;
  if (page === 'rules') return <RulesSheet rules={match.record.rules} onClose={close} />;
  if (page === 'invite') {
    return (
      <Sheet title={t('live.invite')} onClose={close}>
        <InvitationCard invitation={{ code: room.code }} news={news} />
      </Sheet>
    );
  }
  if (page === 'resign' && seat !== null && isPlaying(match)) {
    const name = nameOf(match.record.players[seat]);
    return (
      <Question
        action={t('menu.resign')}
        refusal={t('menu.playOn')}
        text={t(hasStandIn(match) ? 'menu.standInQuestion' : 'menu.resignQuestion', { name })}
        onYes={() => request({ type: 'resign', game: room.game.number })}
        onClose={close}
      />
    );
  }
  const leadTo = (next: RoomPage, label: string, enabled: boolean = true): JSX.Element => (
    <Button disabled={!enabled} onClick={() => onPage(next)}>
      {label}
    </Button>
  );
  return (
    <Sheet title={t('live.room', { code: spaced(room) })} onClose={close}>
      <div class="button-grid">
        {leadTo('seats', t('live.seats'))}
        {leadTo('invite', t('live.invite'))}
        {seat !== null && (
          <>
            {leadTo('resign', t('menu.resign'), isPlaying(match))}
            <Button
              disabled={!mayOfferDraw(match) || visit.move !== null}
              onClick={() => request({ type: 'draw', step: room.step, yes: true })}
            >
              {t(room.game.drawOffers.length > 0 ? 'menu.acceptDraw' : 'menu.offerDraw')}
            </Button>
            {leadTo('carry', t('live.carry'))}
          </>
        )}
        {leadTo('rules', t('menu.rules'))}
        <Button onClick={() => router.go(ROUTES.settings)}>{t('common.settings')}</Button>
      </div>
    </Sheet>
  );
}

function FacesSheet({ visit, match, onClose }: SheetProps): JSX.Element {
  const { settings } = useServices();
  const isMuted = useSelected(settings, (all) => all.emotesMuted);
  const { seat } = visit.news;
  return (
    <Sheet title={t('live.faces')} onClose={onClose}>
      {seat !== null && (
        <div class="faces-grid">
          {EMOTES.map((mood) => (
            <Button
              aria-label={t(`emote.${mood}`)}
              disabled={!visit.isConnected}
              onClick={() => {
                visit.session.send({ type: 'emote', mood });
                onClose();
              }}
            >
              <CatPicture cat={match.record.players[seat].cat} mood={mood} />
            </Button>
          ))}
        </div>
      )}
      <Toggle
        label={t('live.muteFaces')}
        value={isMuted}
        onChange={(emotesMuted) => patch(settings, { emotesMuted })}
      />
    </Sheet>
  );
}

function SeatsSheet({ visit, onClose }: SheetProps): JSX.Element {
  const { news, isConnected, ask, fault } = visit;
  const { game } = news.room;
  const mayStandIn = (seat: Seat): boolean =>
    news.seat !== null &&
    presenceOf(news, isConnected, seat) === 'away' &&
    !game.resigned.includes(seat);
  return (
    <Sheet title={t('live.seats')} onClose={onClose}>
      <SeatList news={news} isConnected={isConnected}>
        {(seat) =>
          mayStandIn(seat) && (
            <Button
              kind="small"
              onClick={() =>
                void ask({ type: 'computer', game: game.number, seat, level: STAND_IN })
              }
            >
              {t('live.standIn')}
            </Button>
          )
        }
      </SeatList>
      <p class="note">{t('live.seatsNote', { watchers: news.watchers })}</p>
      <p class="fault" role="alert">
        {fault}
      </p>
    </Sheet>
  );
}
