import { useLayoutEffect, useState } from 'preact/hooks';
import { createStore } from '../../core/store';
import { codeIn } from '../../live/live-match';
import { LIVE_SEATS } from '../../profile/live-seats';
import { type Services, useServices } from '../services';
import type { Connection } from './connection';

/** The latest rooms, since each takes a connection. */
const MOST_ROOMS = 8;

/** The rooms whose stored games are known to be as the server has them now. */
export const freshRooms = createStore<readonly string[]>([]);

async function roomsUnderWay({ library, storeOf }: Services): Promise<string[]> {
  const { seats } = storeOf(LIVE_SEATS).get();
  const playing = seats.length > 0 ? (await library.ids('playing')).map(codeIn) : [];
  return seats
    .filter(({ code, state }) => state === 'lobby' || (state === 'begun' && playing.includes(code)))
    .slice(0, MOST_ROOMS)
    .map(({ code }) => code);
}

function setFresh(code: string, isFresh: boolean): void {
  const others = freshRooms.get().filter((it) => it !== code);
  freshRooms.set(isFresh ? [...others, code] : others);
}

/** Keeps the stored live games up to date, and counts the news. With none under way it connects to nothing. */
export function useLiveNews(): number {
  const services = useServices();
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const connections: Connection[] = [];
    let isWanted = true;
    async function watch(): Promise<void> {
      const codes = await roomsUnderWay(services);
      if (codes.length === 0) return;
      const { visitRoom } = await import('./visit-room');
      for (const code of isWanted ? codes : []) {
        const connection: Connection = visitRoom(services, { code }, true, () => {
          setFresh(code, isWanted && connection.session.view.get().isConnected);
          setCount((before) => before + 1);
        });
        connection.session.view.subscribe(
          ({ isConnected }) => isConnected || setFresh(code, false),
        );
        connections.push(connection);
      }
    }
    // Without news a game is shown as it was last seen, and says so.
    watch().catch(() => {});
    return () => {
      isWanted = false;
      for (const { close } of connections) close();
      freshRooms.set([]);
    };
  }, []);
  return count;
}
