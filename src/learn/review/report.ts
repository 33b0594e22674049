import type { Cell } from '../../rules/grid';
import { type Position, type Seat, winnersOf } from '../../rules/position';
import type { MoveScores } from './analyse';
import { bestMove, isFault, judge, type Judgement } from './judge';

/** A move that loses this many points is worth about 37% (1/e) in accuracy. */
const ACCURACY_POINTS = 23;

/** Whatever is not analysed yet is undefined. */
export interface Report {
  /** By move. */
  readonly judgements: readonly (Judgement | undefined)[];
  /** Seat a's winning chances in each position. */
  readonly graph: readonly (number | undefined)[];
  /** By seat, from 0 to 100; null until a move of theirs is analysed. */
  readonly accuracy: readonly (number | null)[];
  /** The index of the move that decided most. */
  readonly turningPoint: number | null;
}

/** For a two-seat game. `positions` has one entry more than `moves`. */
export function reportOn(
  positions: readonly Position[],
  moves: readonly Cell[],
  analysis: readonly (MoveScores | undefined)[],
): Report {
  const judgements = moves.map(
    (cell, turn) => analysis[turn] && judge(positions[turn], analysis[turn], cell),
  );
  return {
    judgements,
    graph: positions.map((position, turn) =>
      chancesOfA(position, analysis[turn], judgements[turn - 1]),
    ),
    accuracy: [0, 1].map((seat) => accuracyOf(judgements.filter((_, turn) => turn % 2 === seat))),
    turningPoint: turningPointOf(judgements, winnersOf(positions[moves.length].status)),
  };
}

/**
 * A search leans a little towards one side of its root, which would make the graph saw. Each
 * position is seen from both sides, by its own search and by the one before, so the mean is level.
 */
function chancesOfA(
  position: Position,
  scores: MoveScores | undefined,
  arrival: Judgement | undefined,
): number | undefined {
  const { status } = position;
  if (status.kind === 'draw') return 0.5;
  if (status.kind === 'won') return Number(status.seat === 0);
  if (!scores) return undefined;
  const { before } = judge(position, scores, bestMove(scores));
  const forced = before === 0 || before === 1;
  const chances = arrival && !forced ? (before + 1 - arrival.after) / 2 : before;
  return status.seat === 0 ? chances : 1 - chances;
}

/** Moves in a game that is already lost can lose nothing, and so earn no credit either. */
function accuracyOf(judgements: readonly (Judgement | undefined)[]): number | null {
  const counted = judgements.filter((it) => it !== undefined).filter(({ before }) => before > 0);
  if (counted.length === 0) return null;
  const sum = counted.reduce((total, { loss }) => total + Math.exp(-loss / ACCURACY_POINTS), 0);
  return Math.round((100 * sum) / counted.length);
}

/** The costliest fault of the seat that lost, or of either if neither did. */
function turningPointOf(
  judgements: readonly (Judgement | undefined)[],
  winners: readonly Seat[],
): number | null {
  const losses = judgements.map((judgement, turn) => {
    const byWinner = winners.length === 1 && winners[0] === turn % 2;
    return judgement && isFault(judgement) && !byWinner ? judgement.loss : -1;
  });
  const most = Math.max(...losses);
  return most < 0 ? null : losses.lastIndexOf(most);
}
