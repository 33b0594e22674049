import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../cafe/host/session';
import { useServices } from '../services';

const PLAYING_PART = '/playing';

/** A running game has a history entry of its own, so that Back, which may be a stray swipe, only pauses. */
export function useBackPause(session: Session, route: string, isRunning: boolean): void {
  const { router } = useServices();
  const atRest = route.replace(PLAYING_PART, '');
  const isMarked = route !== atRest;
  const hasEntry = useRef(false);
  useLayoutEffect(() => {
    if (isRunning === isMarked) return;
    if (isRunning && !hasEntry.current) router.go(atRest.replace(/\/?(\?|$)/, `${PLAYING_PART}$1`));
    else if (isRunning) session.pause();
    else if (hasEntry.current) router.go(atRest);
    else router.replace(atRest);
    hasEntry.current = isRunning && !hasEntry.current;
  }, [isRunning, isMarked]);
}
