import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../services';

/** For what comes up unasked, as a result does: taps meant for what it covers must not press it. */
export function useInterruption(): void {
  const { taps } = useServices();
  useLayoutEffect(() => taps.interrupt(), []);
}
