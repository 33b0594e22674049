import { EMPTY } from '../evaluation/patterns';
import { SCORE_PER_LOGIT } from '../search/scores';

const LEAST_LIMIT = 2;
const MOST_LIMIT = 6;

// A cell's kind is EMPTY when nobody owns it. Otherwise it is the grains that it lacks, plus
// MOST_LIMIT for seat b. A held cell lacks its whole limit.
const KINDS = 1 + 2 * MOST_LIMIT;

export function kindOf(owner: number, lacks: number): number {
  return lacks + owner * MOST_LIMIT;
}

/** What one seat's cells beside a cell threaten, by the fullest of them. */
export const THREATS = ['none', 'distant', 'twoShort', 'ready', 'severalReady'] as const;
export type Threat = (typeof THREATS)[number];

// A cell's surroundings count, for each seat, the neighbours that are ready, two short, or
// further from full. Each count has three bits, so a changed neighbour is one addition.
const COUNT_BITS = 3;
export const SEAT_BITS = 3 * COUNT_BITS;
export const SEAT_MASK = (1 << SEAT_BITS) - 1;
export const READY_MASK = (1 << COUNT_BITS) - 1;

/** By kind, what a cell adds to each neighbour's surroundings. */
export const SURROUNDING_STEPS = Int32Array.from({ length: KINDS }, (_, kind) => {
  if (kind === EMPTY) return 0;
  const seat = kind > MOST_LIMIT ? 1 : 0;
  const lacks = kind - seat * MOST_LIMIT;
  return 1 << (seat * SEAT_BITS + (Math.min(lacks, 3) - 1) * COUNT_BITS);
});

function threatOf(counts: number): Threat {
  const ready = counts & READY_MASK;
  if (ready > 0) return ready > 1 ? 'severalReady' : 'ready';
  if ((counts >> COUNT_BITS) & READY_MASK) return 'twoShort';
  return counts > 0 ? 'distant' : 'none';
}

const THREAT_COUNT = THREATS.length;
const THREAT_BY_COUNTS = Uint8Array.from({ length: SEAT_MASK + 1 }, (_, counts) =>
  THREATS.indexOf(threatOf(counts)),
);

/** A hole, of limit 0, reads the start of a table, where every weight is nought. */
function indexOf(limit: number, kind: number, threatOfA: number, threatOfB: number): number {
  return ((limit * KINDS + kind) * THREAT_COUNT + threatOfA) * THREAT_COUNT + threatOfB;
}

export function featureIndex(limit: number, kind: number, surroundings: number): number {
  const threatOfA = THREAT_BY_COUNTS[surroundings & SEAT_MASK];
  return indexOf(limit, kind, threatOfA, THREAT_BY_COUNTS[surroundings >> SEAT_BITS]);
}

/** One cell, as the seat to move sees it. */
export interface Feature {
  readonly limit: number;
  readonly owner: 'mover' | 'rival' | 'nobody';
  /** Grains short of full. An owned cell that lacks its whole limit is held. */
  readonly lacks: number;
  readonly moversThreat: Threat;
  readonly rivalsThreat: Threat;
}

function listFeatures(): Feature[] {
  const cells: Pick<Feature, 'limit' | 'owner' | 'lacks'>[] = [];
  for (let limit = LEAST_LIMIT; limit <= MOST_LIMIT; limit++) {
    cells.push({ limit, owner: 'nobody', lacks: limit });
    for (let lacks = 1; lacks <= limit; lacks++) {
      cells.push({ limit, owner: 'mover', lacks }, { limit, owner: 'rival', lacks });
    }
  }
  return cells.flatMap((cell) =>
    THREATS.flatMap((moversThreat) =>
      THREATS.map((rivalsThreat) => ({ ...cell, moversThreat, rivalsThreat })),
    ),
  );
}

/** In the order of their weights. */
export const FEATURES: readonly Feature[] = listFeatures();

/** Where `featureIndex` finds the feature when seat `mover` is to move. */
function indexFor(feature: Feature, mover: number): number {
  const { limit, owner, lacks } = feature;
  const kind = owner === 'nobody' ? EMPTY : kindOf(owner === 'mover' ? mover : 1 - mover, lacks);
  const threats = [feature.moversThreat, feature.rivalsThreat].map((it) => THREATS.indexOf(it));
  return indexOf(limit, kind, threats[mover], threats[1 - mover]);
}

/** Spreads a weight in log-odds for each of FEATURES into a table that `featureIndex` reads. */
export function featureTable(weights: Float32Array, mover: number): Int16Array {
  const table = new Int16Array(indexOf(MOST_LIMIT + 1, 0, 0, 0));
  FEATURES.forEach((feature, slot) => {
    table[indexFor(feature, mover)] = Math.round(weights[slot] * SCORE_PER_LOGIT);
  });
  return table;
}
