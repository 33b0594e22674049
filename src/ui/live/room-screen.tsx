import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Invitation, spaced } from '../../live/codes';
import type { Refusal } from '../../live/replies';
import { isFinal } from '../../live/session';
import { t } from '../../locales/words';
import { type Match, withRecord } from '../../match/match';
import { useDelayed } from '../hooks';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { StorageTrouble } from '../parts/storage-trouble';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { LastSeenGame } from './last-seen-game';
import { roomRoute } from './live-routes';
import { Lobby } from './lobby';
import { RoomGame } from './room-game';
import { type RoomVisit, useRoom } from './use-room';
import { useStoredGame } from './use-stored-game';

const PATIENCE_MILLISECONDS = 4000;
/** A server that is in reach answers sooner, so the stored board does not flash by. */
const STORED_BOARD_MILLISECONDS = 1000;

export function RoomScreen({ invitation }: { readonly invitation: Invitation }): JSX.Element {
  const { router } = useServices();
  const { code, pass } = invitation;
  const visit = useRoom(invitation);
  const { news, refusal } = visit;
  // A spent pass should not stay in the address, to be shared by mistake.
  useLayoutEffect(() => {
    if (news && pass) router.replace(roomRoute({ code }));
  }, [news]);

  if (refusal && isFinal(refusal)) return <TurnedAway code={code} refusal={refusal} />;
  if (!news) return <AwaitingNews code={code} visit={visit} />;
  const { number } = news.room.game;
  return number === 0 ? (
    <Lobby visit={{ ...visit, news }} />
  ) : (
    <RoomGame key={number} visit={{ ...visit, news }} />
  );
}

function AwaitingNews({
  code,
  visit,
}: {
  readonly code: string;
  readonly visit: RoomVisit;
}): JSX.Element {
  const { refusal } = visit;
  const { value: stored } = useStoredGame(code);
  const isSlow = useDelayed(true, STORED_BOARD_MILLISECONDS);
  const isOverdue = useDelayed(true, PATIENCE_MILLISECONDS);
  if (stored && isSlow) return <LastSeenGame stored={stored} visit={visit} />;
  const trouble = refusal ? t(`refusal.${refusal}`) : t('live.stillTrying');
  return (
    <div class="page">
      <h1>{t('live.room', { code: spaced({ code }) })}</h1>
      <p class="aside" role="status">
        {isOverdue || refusal ? trouble : t('live.connecting')}
      </p>
    </div>
  );
}

/** A game whose room has gone is not lost with it: it can go on by link. */
function TurnedAway({
  code,
  refusal,
}: {
  readonly code: string;
  readonly refusal: Refusal;
}): JSX.Element {
  const { router, library } = useServices();
  const { value: stored, fault } = useStoredGame(code);
  const stranded = refusal === 'noRoom' && stored;
  async function goOnByLink(match: Match): Promise<void> {
    const id = await library.save(withRecord(match, { occasion: undefined, unsent: true }));
    router.replace(gameRoute(ROUTES.play, id));
  }
  return (
    <Message title={t('live.room', { code: spaced({ code }) })}>
      <p>{t(`refusal.${refusal}`)}</p>
      {fault && <StorageTrouble fault={fault} />}
      {stranded && (
        <Button
          kind="primary"
          detail={t('live.strandedDetail')}
          onClick={() => void goOnByLink(stranded)}
        >
          {t('modes.byLink')}
        </Button>
      )}
      <Button onClick={() => router.replace(ROUTES.live)}>{t('live.title')}</Button>
    </Message>
  );
}
