import type { CatId } from '../../core/cats';
import { createStore, patch, type Watchable } from '../../core/store';
import { newRecord, plainSetup } from '../../match/game-record';
import { type Match, openMatch } from '../../match/match';
import type { Cancel, Opponent } from '../../match/opponent';
import { person } from '../../match/player';
import { withUndo } from '../../match/undo';
import type { Cell } from '../../rules/grid';
import { isOver, type Position, type Seat } from '../../rules/position';
import type { Defence } from './defence';
import type { Puzzle } from './puzzle';

export type PuzzlePhase = 'solving' | 'waiting' | 'solved' | 'refuted' | 'slower' | 'broken';

export interface Progress {
  readonly verdict: Defence['verdict'] | 'broken';
  /** A move that wins in time from the position on the board. */
  readonly winning: Cell | null;
  /** How much of a hint has been given for this move: 1 is a nudge, 2 the cell. */
  readonly hintLevel: number;
  /** Wrong moves taken back, and hints. */
  readonly slips: number;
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
  /** Counts a slip, and gives the match without its wrong move and the reply to it. */
  retry(match: Match): Match;
}

export function startAttempt(puzzle: Puzzle, defender: CatId, askDefence: AskDefence): Attempt {
  const first = matchOf(puzzle, defender);
  const progress = createStore<Progress>({
    verdict: 'right',
    winning: puzzle.solution,
    hintLevel: 0,
    slips: 0,
  });

  const opponent: Opponent = {
    think: (position, _level, onMove) =>
      askDefence(position, movesLeftAt(puzzle, position), (defence) => {
        patch(progress, changeAfter(defence));
        if (defence) onMove(defence.reply);
      }),
  };

  function hint(phase: PuzzlePhase): void {
    const { hintLevel, slips } = progress.get();
    if (phase !== 'solving' || hintLevel > 1) return;
    patch(progress, { hintLevel: hintLevel + 1, slips: slips + 1 });
  }

  function retry(match: Match): Match {
    patch(progress, { verdict: 'right', slips: progress.get().slips + 1 });
    return withUndo(match) ?? first;
  }

  return { first, opponent, progress, hint, retry };
}

/** A wrong move keeps the hint, since the solver comes back to the same position. */
function changeAfter(defence: Defence | null): Partial<Progress> {
  if (!defence) return { verdict: 'broken' };
  const { verdict, followUp } = defence;
  return verdict === 'right' ? { verdict, winning: followUp, hintLevel: 0 } : { verdict };
}

function matchOf(puzzle: Puzzle, defender: CatId): Match {
  const { rules, moves } = puzzle.game;
  const solver = person('mochi');
  const rival = { ...person(defender), level: 'master' } as const;
  const players = solverOf(puzzle) === 0 ? [solver, rival] : [rival, solver];
  return openMatch({ ...newRecord(plainSetup(rules, players), { id: 'puzzle', time: 0 }), moves });
}

export function solverOf({ game }: Puzzle): Seat {
  return game.moves.length % 2;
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
