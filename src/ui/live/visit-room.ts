import type { Invitation } from '../../live/codes';
import { recordOf, reopened, seatIn } from '../../live/live-match';
import type { RoomNews } from '../../live/replies';
import { PROTOCOL_VERSION } from '../../live/requests';
import type { SessionView } from '../../live/session';
import type { Match } from '../../match/match';
import { LIVE_SEATS, type LiveSeat, seatInRoom, withLiveSeat } from '../../profile/live-seats';
import type { Reconcile } from '../../profile/reconcile';
import type { SavedGame } from '../../profile/saved-game';
import type { Services } from '../services';
import { connect, type Connection, newSecret } from './connection';

const gistOf = ({ moves, status, players, drawOffers }: SavedGame): string =>
  JSON.stringify([moves, status, drawOffers, players.map(({ level }) => level)]);

/** The server's word stands. A game with nothing new keeps its date, and so its place in the list. */
const byServer: Reconcile = (stored, incoming) => {
  if (!stored.occasion) return stored;
  return gistOf(stored) === gistOf(incoming) ? stored : incoming;
};

function stateOf({ seat, room }: RoomNews): LiveSeat['state'] {
  if (seat === null) return 'unseated';
  if (room.game.number > 0) return 'begun';
  return seat === room.host ? 'hosting' : 'lobby';
}

/**
 * Enters a room, and stores what must outlive the page as it comes: the seat, a move that is on its
 * way, and the games. `onStored` is called once the games are as the latest news has them.
 */
export function visitRoom(
  services: Services,
  { code, pass }: Invitation,
  peek: boolean,
  onStored?: () => void,
): Connection {
  const { storeOf, library, device } = services;
  const seats = storeOf(LIVE_SEATS);
  const known = seatInRoom(seats.get(), code);
  const secret = known?.secret ?? newSecret();
  const visitedAt = peek && known ? known.visitedAt : Date.now();
  const connection = connect(
    { type: 'enter', v: PROTOCOL_VERSION, code, secret, pass, peek },
    known?.move,
  );
  let latest: Match | null = null;
  let heard: RoomNews | null = null;
  let keptSeat = '';

  function keepSeat(state: LiveSeat['state'], move: LiveSeat['move']): void {
    const seat = { code, secret, visitedAt, state, move };
    if (keptSeat === JSON.stringify(seat)) return;
    keptSeat = JSON.stringify(seat);
    seats.set(withLiveSeat(seats.get(), seat));
  }

  async function keepGames({ room, seat, past = [] }: RoomNews): Promise<void> {
    if (seat === null || room.game.number === 0) return;
    void device.persistStorage();
    latest = reopened(recordOf(room, room.game, seat), latest);
    const current = latest;
    for (const game of past) {
      const record = recordOf(room, game, seatIn(game, room, seat));
      // Only one whose end was missed: any other may have been deleted on purpose.
      const stored = await library.summary(record.id).catch(() => null);
      if (stored?.status.startsWith('next')) await library.add(reopened(record, null), byServer);
    }
    if (current === latest) await library.add(current, byServer);
  }

  function keep({ news, move, refusal }: SessionView): void {
    if (refusal === 'noRoom' && known) keepSeat('unseated', null);
    if (!news) return;
    keepSeat(stateOf(news), move);
    if (news !== heard) void keepGames((heard = news)).then(onStored);
  }

  // A pass is spent on this secret even if the answer is lost.
  if (pass && !known) keepSeat('unseated', null);
  connection.session.view.subscribe(keep);
  return connection;
}
