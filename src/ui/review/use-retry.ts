import { useLayoutEffect, useState } from 'preact/hooks';
import type { MoveScores } from '../../learn/review/analyse';
import { isFault, judge, type Judgement } from '../../learn/review/judge';
import type { OnTap } from '../game/use-cell-input';
import type { Replay } from '../history/use-replay';

export interface Retry {
  readonly active: boolean;
  /** The move just tried, judged as the game's own moves are. */
  readonly attempt: Judgement | null;
  readonly succeeded: boolean;
  readonly begin: () => void;
  readonly end: () => void;
  readonly onTap: OnTap;
}

/** TRY AGAIN: unlocks the replay's board for one move at the position that is on show. */
export function useRetry({ table, history, turn }: Replay, scores: MoveScores | undefined): Retry {
  const { controller } = table;
  const [state, setState] = useState<{ turn: number; attempt: Judgement | null } | null>(null);
  const active = state?.turn === turn;
  const attempt = active ? state.attempt : null;

  useLayoutEffect(() => setState(null), [turn]);
  useLayoutEffect(() => controller.setLocked(!active || attempt !== null));

  function reset(next: typeof state): void {
    controller.jumpTo(history[turn]);
    setState(next);
  }

  const onTap: OnTap = (cell, confirm) => {
    if (table.tap(cell, confirm) !== 'played' || !scores) return;
    controller.setLocked(true);
    setState({ turn, attempt: judge(history[turn].position, scores, cell) });
  };

  const succeeded = attempt !== null && !isFault(attempt);
  return {
    active,
    attempt,
    succeeded,
    onTap,
    begin: () => reset({ turn, attempt: null }),
    end: () => reset(null),
  };
}
