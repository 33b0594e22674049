import { phaseOf } from '../../ai/evaluation/phases';
import { isProven, SCORE_PER_LOGIT } from '../../ai/search/scores';
import { isPlainRectangle } from '../../ai/two-sided-board';
import { clamp, sigmoid } from '../../core/geometry';
import type { Position } from '../../rules/position';
import { LOST, WON } from './finding';
import slopes from './slopes.json';

/** Games of each kind have a curve of their own, which `npm run calibrate` fits. */
export type Curve = keyof typeof slopes;

export function curveOf({ rules, played }: Position): Curve {
  if (!isPlainRectangle(rules)) return 'shaped';
  const { family } = phaseOf(rules, played, rules.turns);
  return family === 'spill' || family === 'keep' ? family : 'count';
}

export function chancesOf(score: number, curve: Curve): number {
  if (isProven(score)) return score > 0 ? WON : LOST;
  return guessedChances(sigmoid((slopes[curve] * score) / SCORE_PER_LOGIT));
}

/** A share from 0 to 1 as chances that claim no certainty. */
export function guessedChances(share: number): number {
  return clamp(Math.round(share * WON), LOST + 1, WON - 1);
}
