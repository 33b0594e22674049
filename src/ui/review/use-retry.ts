import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Attempt, judgeAttempt } from '../../learn/review/attempt';
import type { Finding } from '../../learn/review/finding';
import type { Match } from '../../match/match';
import type { Table } from '../../table/table';
import type { OnTap } from '../game/use-cell-input';
import { useSelected } from '../hooks';

/** Long enough to see what a wrong move did. */
const RESET_MILLISECONDS = 900;

/** A position in which a fault was made. */
export interface Exercise {
  readonly from: Match;
  readonly finding: Finding;
}

export interface Retry {
  /** The latest move that was tried. */
  readonly attempt: Attempt | null;
  /** Whether the board shows the exercise's position, and takes a move. */
  readonly isOpen: boolean;
  readonly onTap: OnTap | undefined;
}

interface Tried {
  readonly exercise: Exercise;
  readonly attempt: Attempt;
  readonly isOnBoard: boolean;
}

/** Unlocks the table while there is an exercise, and takes a wrong move back once it has been seen. */
export function useRetry(
  table: Table,
  exercise: Exercise | null,
  onAttempt?: (attempt: Attempt) => void,
): Retry {
  const { controller } = table;
  const busy = useSelected(controller.view, (view) => view.busy);
  const [latest, setLatest] = useState<Tried | null>(null);
  const tried = latest?.exercise === exercise ? latest : null;
  const isOpen = exercise !== null && !tried?.isOnBoard;

  useLayoutEffect(() => {
    if (isOpen) controller.jumpTo(exercise.from);
    controller.setLocked(!isOpen);
  }, [exercise, isOpen]);

  useEffect(() => {
    if (!tried?.isOnBoard || tried.attempt.isRight || busy) return undefined;
    const timer = setTimeout(() => setLatest({ ...tried, isOnBoard: false }), RESET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [tried, busy]);

  const onTap: OnTap = (cell, confirm) => {
    if (!exercise || table.tap(cell, confirm) !== 'played') return;
    controller.setLocked(true);
    const attempt = judgeAttempt(exercise.from.position, exercise.finding, cell);
    setLatest({ exercise, attempt, isOnBoard: true });
    onAttempt?.(attempt);
  };
  return { attempt: tried?.attempt ?? null, isOpen, onTap: exercise ? onTap : undefined };
}
