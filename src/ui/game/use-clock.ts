import { useLayoutEffect } from 'preact/hooks';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { covers } from '../parts/covers';
import { useServices } from '../services';

/** Long enough for a finger that was already on its way to the board. */
const LATE_TAP_MILLISECONDS = 900;

/** Rests the clock while the player cannot see the board, and voids a tap that comes too late. */
export function useClock({ controller }: Table): void {
  const { wake, taps } = useServices();
  useLayoutEffect(() => {
    let resume: (() => void) | null = null;
    function follow(): void {
      if (covers.get() > 0 || document.hidden) {
        resume ??= controller.pause();
      } else {
        resume?.();
        resume = null;
        wake();
      }
    }
    // A reload is no way to more time either.
    const recordTime = (): void => controller.pause()();
    const stopFollowing = covers.subscribe(follow);
    document.addEventListener('visibilitychange', follow);
    addEventListener('pagehide', recordTime);
    return () => {
      recordTime();
      stopFollowing();
      document.removeEventListener('visibilitychange', follow);
      removeEventListener('pagehide', recordTime);
    };
  }, [controller]);

  const timedOut = useSelected(controller.view, (view) => view.timedOut);
  useLayoutEffect(() => {
    if (timedOut) taps.interrupt(LATE_TAP_MILLISECONDS);
  }, [timedOut]);
}
