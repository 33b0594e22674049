import { lerp } from '../core/geometry';
import type { Random } from '../core/random';
import type { LevelLimits } from './levels';

/** What a rating sees on average. Each move rounds these up or down by chance. */
export interface MeanLimits {
  readonly rating: number;
  readonly steals: number;
  readonly others: number;
  /** The share of moves on which it looks for wins in one, its own and its rival's. */
  readonly care: number;
  readonly depth: number;
  readonly nodes: number;
  readonly noise: number;
}

/** This many moves, or more, stands for all of them, so that a large board hides none. */
const EVERY = 24;

/** Measured points, 200 apart (docs/opponents.md). A rating between two sees a blend of them. */
export const SCALE: readonly MeanLimits[] = [
  { rating: 600, steals: 0.03, others: 1, care: 0, depth: 0, nodes: 0, noise: 0.3 },
  { rating: 800, steals: 0.42, others: 1, care: 0, depth: 0, nodes: 0, noise: 0.3 },
  { rating: 1000, steals: 1, others: 1, care: 0, depth: 0, nodes: 0, noise: 0.3 },
  { rating: 1200, steals: 2, others: 2.45, care: 0.3, depth: 0, nodes: 0, noise: 0.3 },
  { rating: 1400, steals: 2.3, others: 3.3, care: 0.96, depth: 0, nodes: 0, noise: 0.3 },
  { rating: 1600, steals: 4, others: 7, care: 1, depth: 0.8, nodes: 0, noise: 0.3 },
  { rating: 1800, steals: 8, others: 15, care: 1, depth: 1.5, nodes: 0, noise: 0.3 },
  { rating: 2000, steals: 24, others: 24, care: 1, depth: 2, nodes: 180, noise: 0.2 },
  { rating: 2200, steals: 24, others: 24, care: 1, depth: 2, nodes: 1400, noise: 0.1 },
  { rating: 2400, steals: 24, others: 24, care: 1, depth: 2, nodes: 6000, noise: 0.1 },
];

export function meanLimitsAt(rating: number): MeanLimits {
  const next = SCALE.findIndex((row, index) => index > 0 && row.rating >= rating);
  const [below, above] = [SCALE[next - 1], SCALE[next]];
  const share = (rating - below.rating) / (above.rating - below.rating);
  const blend = (key: keyof MeanLimits): number => lerp(below[key], above[key], share);
  return {
    rating,
    steals: blend('steals'),
    others: blend('others'),
    care: blend('care'),
    depth: blend('depth'),
    // Each further node is worth less than the one before.
    nodes: Math.round(lerp(Math.sqrt(below.nodes), Math.sqrt(above.nodes), share) ** 2),
    noise: blend('noise'),
  };
}

/** What a rating sees on one move. */
export function limitsAt(rating: number, random: Random): LevelLimits {
  const { steals, others, care, depth, nodes, noise } = meanLimitsAt(rating);
  const rounded = (mean: number): number => Math.floor(mean + random());
  const noticed = (mean: number): number => (mean >= EVERY ? Infinity : rounded(mean));
  return {
    steals: noticed(steals),
    others: noticed(others),
    seesWinsInOne: random() < care,
    depth: rounded(depth),
    nodes,
    noise,
  };
}
