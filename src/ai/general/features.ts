import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { EMPTY } from '../evaluation/patterns';
import { type Pattern, vocabularyFrom } from '../evaluation/vocabulary';

// A cell's feature is its site, its kind, and what each seat's cells beside it threaten.

const MOST_LIMIT = 6;
const HOLE = 0;
/** A site is a cell's limit, and whether its toppling sends grains off the board. */
const SITES = [
  { limit: Infinity, leaks: false },
  ...[2, 3, 4, 5, 6].map((limit) => ({ limit, leaks: false })),
  ...[4, 6].map((limit) => ({ limit, leaks: true })),
];

export function siteOf(rules: RuleSet, cell: Cell): number {
  const { limit, neighbours } = gridOf(rules);
  if (limit[cell] === Infinity) return HOLE;
  const leaks = neighbours[cell].length < limit[cell];
  return SITES.findIndex((site) => site.limit === limit[cell] && site.leaks === leaks);
}

// A cell's kind is EMPTY when nobody owns it. Otherwise it is the grains that it lacks, plus
// MOST_LIMIT for seat b. A held cell lacks its whole limit.
const KINDS = 1 + 2 * MOST_LIMIT;

export function kindOf(owner: number, lacks: number): number {
  return lacks + owner * MOST_LIMIT;
}

// A cell's surroundings count, for each seat, the neighbours that lack one, two, three or more
// grains. Each count has three bits, so a changed neighbour is one addition.
const COUNT_BITS = 3;
const COUNTS = 4;
export const SEAT_BITS = COUNTS * COUNT_BITS;
export const SEAT_MASK = (1 << SEAT_BITS) - 1;
export const READY_MASK = (1 << COUNT_BITS) - 1;

/** By kind, what a cell adds to each neighbour's surroundings. */
export const SURROUNDING_STEPS = Int32Array.from({ length: KINDS }, (_, kind) => {
  if (kind === EMPTY) return 0;
  const seat = kind > MOST_LIMIT ? 1 : 0;
  const lacks = kind - seat * MOST_LIMIT;
  return 1 << (seat * SEAT_BITS + (Math.min(lacks, COUNTS) - 1) * COUNT_BITS);
});

/** What one seat's cells beside a cell threaten, by the fullest of them. */
const THREATS = [
  { name: 'none', urgency: 'none' },
  { name: 'distant', urgency: 'none' },
  { name: 'threeShort', urgency: 'none' },
  { name: 'twoShort', urgency: 'soon' },
  { name: 'severalTwoShort', urgency: 'soon' },
  { name: 'ready', urgency: 'now' },
  { name: 'readyAndTwoShort', urgency: 'now' },
  { name: 'severalReady', urgency: 'now' },
] as const;

function threatOf(counts: number): (typeof THREATS)[number]['name'] {
  const [ready, twoShort, threeShort] = [0, 1, 2].map(
    (count) => (counts >> (count * COUNT_BITS)) & READY_MASK,
  );
  if (ready > 1) return 'severalReady';
  if (ready > 0) return twoShort > 0 ? 'readyAndTwoShort' : 'ready';
  if (twoShort > 0) return twoShort > 1 ? 'severalTwoShort' : 'twoShort';
  if (threeShort > 0) return 'threeShort';
  return counts > 0 ? 'distant' : 'none';
}

const THREAT_COUNT = THREATS.length;
const THREAT_BY_COUNTS = Uint8Array.from({ length: SEAT_MASK + 1 }, (_, counts) => {
  const threat = threatOf(counts);
  return THREATS.findIndex(({ name }) => name === threat);
});

/** A hole reads the start of a table, which is nought. */
function indexOf(site: number, kind: number, threatOfA: number, threatOfB: number): number {
  return ((site * KINDS + kind) * THREAT_COUNT + threatOfA) * THREAT_COUNT + threatOfB;
}

export function featureIndex(site: number, kind: number, surroundings: number): number {
  const threatOfA = THREAT_BY_COUNTS[surroundings & SEAT_MASK];
  return indexOf(site, kind, threatOfA, THREAT_BY_COUNTS[surroundings >> SEAT_BITS]);
}

/**
 * The index of what having the move is worth, which every position has once. Without it that worth
 * would be spread over the cells, and so would grow with the board.
 */
export const TEMPO = 1;

/** Each kind that fits a limit, as it is when seat a is to move and when seat b is. */
function kindsAt(limit: number): [number, number][] {
  const kinds: [number, number][] = [[EMPTY, EMPTY]];
  for (let lacks = 1; lacks <= limit; lacks++) {
    kinds.push([kindOf(0, lacks), kindOf(1, lacks)], [kindOf(1, lacks), kindOf(0, lacks)]);
  }
  return kinds;
}

/** Features share a shape when their threats are equally urgent. */
function listFeatures(): Pattern[] {
  const shapes = new Map([['tempo', 0]]);
  const features: Pattern[] = [{ indices: [TEMPO, TEMPO], shape: 0 }];
  for (let site = HOLE + 1; site < SITES.length; site++) {
    for (const [kind, swapped] of kindsAt(SITES[site].limit)) {
      for (const [movers, moversThreat] of THREATS.entries()) {
        for (const [rivals, rivalsThreat] of THREATS.entries()) {
          const name = [site, kind, moversThreat.urgency, rivalsThreat.urgency].join();
          const shape = shapes.get(name) ?? shapes.size;
          shapes.set(name, shape);
          features.push({
            indices: [indexOf(site, kind, movers, rivals), indexOf(site, swapped, rivals, movers)],
            shape,
          });
        }
      }
    }
  }
  return features;
}

export const FEATURES = vocabularyFrom(listFeatures(), indexOf(SITES.length, 0, 0, 0));
