import { PROVEN } from '../../ai/search/scores';
import type { Cell } from '../../rules/grid';
import type { Position } from '../../rules/position';
import type { MoveScores } from './analyse';
import { chancesOf, curveOf } from './chances';

/** The points of winning chance that a move must lose to earn each mark, worst first. */
const MARKS = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', 5],
] as const;

export type Mark = (typeof MARKS)[number][0];

export interface Judgement {
  readonly cell: Cell;
  readonly best: Cell;
  /** The mover's chances with the best move, and with this one; from 0 to 1. */
  readonly before: number;
  readonly after: number;
  /** In points, from 0 to 100. */
  readonly loss: number;
  readonly mark: Mark | null;
  readonly forced: 'missedWin' | 'allowedWin' | null;
}

export function bestMove(scores: MoveScores): Cell {
  return scores.indexOf(Math.max(...scores.map((score) => score ?? -Infinity)));
}

/** Both moves are scored by one search of one position, so the best move always loses nothing. */
export function judge(position: Position, scores: MoveScores, cell: Cell): Judgement {
  const best = bestMove(scores);
  const [bestScore, score] = [scores[best] ?? 0, scores[cell] ?? 0];
  const before = chancesOf(bestScore, curveOf(position));
  const after = chancesOf(score, curveOf(position));
  const loss = (before - after) * 100;
  const mark = MARKS.find(([, points]) => loss >= points)?.[0] ?? null;
  return { cell, best, before, after, loss, mark, forced: forcedChange(bestScore, score) };
}

/** Worth a comment: it lost chances, or changed a forced result. */
export function isFault({ mark, forced }: Judgement): boolean {
  return mark !== null || forced !== null;
}

function forcedChange(bestScore: number, score: number): Judgement['forced'] {
  if (bestScore >= PROVEN && score < PROVEN) return 'missedWin';
  return score <= -PROVEN && bestScore > -PROVEN ? 'allowedWin' : null;
}
