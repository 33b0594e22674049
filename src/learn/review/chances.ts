import { phaseOf } from '../../ai/evaluation/phases';
import { isProven, SCORE_PER_LOGIT } from '../../ai/search/scores';
import { isPlainRectangle } from '../../ai/two-sided-board';
import { sigmoid } from '../../core/geometry';
import type { Position } from '../../rules/position';
import slopes from './slopes.json';

/** Games of each kind have a curve of their own, which `npm run calibrate` fits. */
export type Curve = keyof typeof slopes;

export function curveOf({ rules, played }: Position): Curve {
  if (!isPlainRectangle(rules)) return 'shaped';
  const { family } = phaseOf(rules, played, rules.turns);
  return family === 'spill' || family === 'keep' ? family : 'count';
}

/** From 0 to 1, a draw counting half. */
export function chancesOf(score: number, curve: Curve): number {
  return isProven(score) ? Number(score > 0) : sigmoid((slopes[curve] * score) / SCORE_PER_LOGIT);
}
