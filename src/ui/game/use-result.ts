import { useState } from 'preact/hooks';
import { isOver, type Position } from '../../rules/position';
import type { Table } from '../../table/table';
import { useDelayed, useSelected } from '../hooks';

/** Long enough to take in the final board before the panel covers it. */
const RESULT_DELAY_MILLISECONDS = 900;

export interface ResultState {
  readonly isShown: boolean;
  readonly show: () => void;
  readonly putAside: () => void;
}

/** The result comes up a moment after the game has ended, and can be put aside. */
export function useResult({ controller }: Table, isFinal: boolean = true): ResultState {
  const position = useSelected(controller.view, (view) => view.settled.position);
  const busy = useSelected(controller.view, (view) => view.busy);
  const [aside, setAside] = useState<Position | null>(null);
  const hasEnded = useDelayed(isFinal && isOver(position) && !busy, RESULT_DELAY_MILLISECONDS);
  return {
    isShown: hasEnded && aside !== position,
    show: () => setAside(null),
    putAside: () => setAside(position),
  };
}
