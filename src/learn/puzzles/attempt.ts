import { createStore, patch, type Watchable } from '../../core/store';
import type { Match } from '../../match/match';
import type { Cancel, Opponent } from '../../match/opponent';
import { withUndo } from '../../match/undo';
import type { Cell } from '../../rules/grid';
import { isOver, type Position } from '../../rules/position';
import type { Defence } from './defence';
import { matchOf, type PuzzlePlayers, solverOf } from './players';
import type { Puzzle } from './puzzle';
import { type Slips, withHint } from './slips';

export type PuzzlePhase = 'solving' | 'waiting' | 'solved' | 'refuted' | 'slower' | 'broken';

export interface Progress {
  readonly verdict: Defence['verdict'] | 'broken';
  /** A move that wins in time from the position on the board. */
  readonly winning: Cell | null;
  /** How many right moves have been made. */
  readonly made: number;
  readonly slips: Slips;
}

/** The port through which the defence is asked for. It answers null if it cannot be had. */
export type AskDefence = (
  position: Position,
  movesLeft: number,
  onAnswer: (defence: Defence | null) => void,
) => Cancel;

/** One go at a puzzle. The defender sits in a computer's seat, and its reply is the verdict. */
export interface Attempt {
  readonly first: Match;
  readonly opponent: Opponent;
  readonly progress: Watchable<Progress>;
  /** Gives the next step of a hint, if the solver is to move and there is one. */
  hint(phase: PuzzlePhase): void;
  /** Counts a wrong move as soon as it is known, so that leaving does not wipe it out. */
  miss(): void;
  /** Gives the match without its wrong move and the reply to it. */
  retry(match: Match): Match;
}

/** `earlier` is what was spent on it before, so hints that are paid for show again. */
export function startAttempt(
  puzzle: Puzzle,
  { solver, defender }: PuzzlePlayers,
  earlier: Slips,
  askDefence: AskDefence,
): Attempt {
  const first = matchOf(puzzle, { solver, defender: { ...defender, level: 'master' } });
  const progress = createStore<Progress>({
    verdict: 'right',
    winning: puzzle.solution,
    made: 0,
    slips: earlier,
  });

  const opponent: Opponent = {
    think(position, _level, onMove) {
      const movesLeft = movesLeftAt(puzzle, position);
      return askDefence(position, movesLeft, (defence) => {
        patch(progress, changeAfter(defence, puzzle.moves - movesLeft));
        if (defence) onMove(defence.reply);
      });
    },
  };

  function hint(phase: PuzzlePhase): void {
    const { made, slips } = progress.get();
    if (phase !== 'solving') return;
    patch(progress, { slips: withHint(slips, made, slips.hints.at(made) ? 2 : 1) });
  }

  function miss(): void {
    const { slips } = progress.get();
    patch(progress, { slips: { ...slips, wrong: slips.wrong + 1 } });
  }

  function retry(match: Match): Match {
    patch(progress, { verdict: 'right' });
    return withUndo(match) ?? first;
  }

  return { first, opponent, progress, hint, miss, retry };
}

/** A wrong move keeps the hint, since the solver comes back to the same position. */
function changeAfter(defence: Defence | null, made: number): Partial<Progress> {
  if (!defence) return { verdict: 'broken' };
  const { verdict, followUp } = defence;
  return verdict === 'right' ? { verdict, winning: followUp, made } : { verdict };
}

export function movesLeftAt({ game, moves }: Puzzle, { played }: Position): number {
  return moves - Math.ceil((played - game.moves.length) / 2);
}

/** `busy` while a move is being shown or the defence is awaited. */
export function phaseOf(
  puzzle: Puzzle,
  position: Position,
  busy: boolean,
  verdict: Progress['verdict'],
): PuzzlePhase {
  if (verdict === 'broken') return verdict;
  if (busy) return 'waiting';
  if (verdict !== 'right') return verdict;
  if (!isOver(position)) return 'solving';
  const { status } = position;
  return status.kind === 'won' && status.seat === solverOf(puzzle) ? 'solved' : 'refuted';
}

export function isWrong(phase: PuzzlePhase): boolean {
  return phase === 'refuted' || phase === 'slower';
}
