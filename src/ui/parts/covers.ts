import { createStore, type Watchable } from '../../core/store';

const count = createStore(0);

/** How many sheets lie over the screen, the system's share sheet among them. */
export const covers: Watchable<number> = count;

/** Counts a sheet until the returned function is called. */
export function cover(): () => void {
  count.set(count.get() + 1);
  return () => count.set(count.get() - 1);
}
