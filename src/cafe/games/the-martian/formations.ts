import type { HazardKind } from './hazards';

/** What a formation asks of the player. */
export type Move = 'tap' | 'hold' | 'duck';

export interface Formation {
  readonly move: Move;
  /** The distance from which it appears, on medium. */
  readonly from: number;
  /** What stands side by side, to be jumped. */
  readonly below: readonly HazardKind[];
  /** How many saucers hang over the way. */
  readonly above: number;
}

export const FORMATIONS: readonly Formation[] = [
  { move: 'tap', from: 0, below: ['stone'], above: 0 },
  { move: 'duck', from: 900, below: [], above: 1 },
  { move: 'hold', from: 1400, below: ['boulder'], above: 0 },
  { move: 'hold', from: 2500, below: ['spire'], above: 0 },
  { move: 'hold', from: 3300, below: ['boulder', 'stone'], above: 0 },
  { move: 'hold', from: 4200, below: ['saucer'], above: 0 },
  { move: 'tap', from: 5200, below: ['stone'], above: 1 },
  { move: 'hold', from: 6000, below: ['stone', 'spire', 'stone'], above: 0 },
  { move: 'duck', from: 7000, below: [], above: 2 },
  { move: 'tap', from: 8200, below: ['stone', 'stone'], above: 0 },
  { move: 'tap', from: 9400, below: ['boulder'], above: 1 },
  { move: 'hold', from: 10_800, below: ['boulder', 'spire', 'boulder'], above: 0 },
  { move: 'tap', from: 12_400, below: ['saucer'], above: 1 },
  { move: 'hold', from: 14_000, below: ['stone', 'boulder', 'spire', 'spire'], above: 0 },
  { move: 'duck', from: 15_400, below: [], above: 3 },
];
