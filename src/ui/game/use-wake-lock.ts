import { useLayoutEffect } from 'preact/hooks';
import { kindToMove } from '../../match/seats';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { covers } from '../parts/covers';
import { useServices } from '../services';

/** Keeps the screen on while somebody here is playing, and only then. */
export function useWakeLock({ controller }: Table): void {
  const { display } = useServices();
  const inPlay = useSelected(
    controller.view,
    ({ settled, busy }) => busy || kindToMove(settled) === 'local',
  );
  const covered = useSelected(covers, (count) => count > 0);
  useLayoutEffect(() => (inPlay && !covered ? display.stayAwake() : undefined), [inPlay, covered]);
}
