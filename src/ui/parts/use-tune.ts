import { useLayoutEffect } from 'preact/hooks';
import type { Tune } from '../../core/sound';
import { useServices } from '../services';

/** A screen that takes over with the same tune within this time finds it still playing. */
const HAND_OVER_MILLISECONDS = 400;

let handOver: ReturnType<typeof setTimeout> | undefined;

/** Plays a tune in place of the house track for as long as the component lives. */
export function useTune(tune: Tune | null): void {
  const { setTune } = useServices();
  useLayoutEffect(() => {
    clearTimeout(handOver);
    setTune(tune);
    return () => {
      clearTimeout(handOver);
      handOver = setTimeout(() => setTune(null), HAND_OVER_MILLISECONDS);
    };
  }, [tune]);
}
