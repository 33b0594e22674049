import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { CatId } from '../../core/cats';
import {
  type AskDefence,
  isWrong,
  movesLeftAt,
  phaseOf,
  type Progress,
  type PuzzlePhase,
  startAttempt,
} from '../../learn/puzzles/attempt';
import { type Hint, hintAt } from '../../learn/puzzles/hint';
import { playersFor } from '../../learn/puzzles/players';
import type { Puzzle } from '../../learn/puzzles/puzzle';
import { NO_SLIPS, type Slips } from '../../learn/puzzles/slips';
import type { Match } from '../../match/match';
import type { EngineClient } from '../../platform/engine-client';
import { yourPlayer } from '../../profile/settings';
import { type TableInPage, useTable } from '../game/use-table';
import { useWakeLock } from '../game/use-wake-lock';
import { useSelected, useStore } from '../hooks';
import { useServices } from '../services';

export interface PuzzleInPlay extends TableInPage, Progress {
  readonly puzzle: Puzzle;
  readonly match: Match;
  readonly phase: PuzzlePhase;
  readonly movesLeft: number;
  readonly shownHint: Hint | null;
  readonly hint: () => void;
  /** Takes back a wrong move, and the reply to it. */
  readonly retry: () => void;
}

/** Puts an attempt at a puzzle on the table. */
export function usePuzzle(
  puzzle: Puzzle,
  defender: CatId,
  earlier: Slips = NO_SLIPS,
): PuzzleInPlay {
  const { engine, settings } = useServices();
  const attempt = useMemo(() => {
    const players = playersFor(yourPlayer(settings.get()), defender);
    return startAttempt(puzzle, players, earlier, defenceBy(engine));
  }, [puzzle]);
  const { table, room } = useTable(attempt.first, attempt.opponent);
  const match = useSelected(table.controller.view, (view) => view.settled);
  const busy = useSelected(table.controller.view, (view) => view.busy);
  const progress = useStore(attempt.progress);
  useWakeLock(table);
  const phase = phaseOf(puzzle, match.position, busy, progress.verdict);
  const shownHint = phase === 'solving' ? hintAt(match.position, progress) : null;

  useLayoutEffect(() => {
    table.controller.setLocked(phase !== 'solving');
    table.controller.suggest(shownHint?.kind === 'cell' ? shownHint.cell : null);
  });
  useLayoutEffect(() => {
    if (isWrong(phase)) attempt.miss();
  }, [isWrong(phase)]);

  return {
    ...progress,
    table,
    room,
    puzzle,
    match,
    phase,
    shownHint,
    hint: () => attempt.hint(phase),
    retry: () => table.controller.jumpTo(attempt.retry(match)),
    movesLeft: movesLeftAt(puzzle, match.position),
  };
}

function defenceBy(engine: EngineClient): AskDefence {
  return (position, movesLeft, onAnswer) =>
    engine.ask(
      { kind: 'defence', position, movesLeft },
      {
        onAnswer(answer) {
          if (answer.kind === 'defence') onAnswer(answer.defence);
        },
        onFailure: () => onAnswer(null),
      },
    );
}
