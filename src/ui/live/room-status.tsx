import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { isOver, type Seat, seatToMove } from '../../rules/position';
import { Clock } from '../game/clock';
import { timedOutText, type Told } from '../game/status-line';
import { shortNameOf } from '../names';
import { presenceOf } from './seat-list';
import { type InRoom, troubleOf } from './use-room';

const TICK_MILLISECONDS = 250;

/** What the room has to say under the board. */
export function roomNote(visit: InRoom, { record, position, lastMove }: Match): Told {
  const { news, isConnected, fault } = visit;
  const { takeback, timedOut, game } = news.room;
  const name = (seat: Seat): string => shortNameOf(record.players[seat]);
  const isShownToTheEnd = game.moves.split(' ').length === position.played;
  const late = timedOut && isShownToTheEnd && lastMove && timedOutText(record, lastMove);
  const alarm = troubleOf(visit) ?? fault ?? (late || null);
  if (isOver(position)) return { alarm, advice: null };

  function advice(): string | null {
    const { seat } = news;
    const mover = seatToMove(position);
    if (takeback.length > 0) {
      return takeback[0] === seat
        ? t('live.youAskedTakeback')
        : t('live.takebackAsked', { name: name(takeback[0]) });
    }
    if (game.drawOffers.length > 0) {
      return game.drawOffers[0] === seat
        ? t('game.youOfferedDraw')
        : t('live.drawOffered', { name: name(game.drawOffers[0]) });
    }
    if (seat === null) return t('live.watching');
    if (record.players[seat].level) return t('live.computerPlaysYou');
    return presenceOf(news, isConnected, mover) === 'away'
      ? t('live.away', { name: name(mover) })
      : null;
  }
  return { alarm, advice: advice() };
}

/** The server's clock. It runs behind sheets, and on every phone. */
export function RoomClock({ visit: { news } }: { readonly visit: InRoom }): JSX.Element | null {
  const { millisecondsLeft, room } = news;
  const [seconds, setSeconds] = useState(room.clock);
  useLayoutEffect(() => {
    if (millisecondsLeft === null) return undefined;
    const deadline = performance.now() + millisecondsLeft;
    const tick = (): void =>
      setSeconds(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    tick();
    const timer = setInterval(tick, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [news]);
  return millisecondsLeft === null ? null : (
    <Clock seconds={Math.min(seconds, room.clock)} of={room.clock} />
  );
}
