import { parseRuleSet, PRESETS } from '../../rules/rule-set';
import type { Family } from '../evaluation/phases';
import type { Pace, TrainingPlan } from './train';

export interface Course extends TrainingPlan {
  /** The weights that it keeps. */
  readonly families: readonly Family[];
}

const { quick, classic, knockout, chainReaction } = PRESETS;
const SMALL_KEEP = { ...chainReaction, rows: 6 };

// Between them, the boards of a shaped course have every site and trait, and several sizes.
const DONUT = 'mapxoooxoooooooxoooooooxooox';
const FRAME = 'mapxooooxooooooooxxooooxxooooooooxoooox';
const BOW = 'mapooooooooooxoooxxxoxxxoooxoooooooooo';
const FLOWER = 'mapxoooxooooxoooooooooxxooox';
const MASK = 'mapooxxooooooooooxoxoooooooooxoooxoooox';

const SQUARE = [
  '6x6-p2-t0-edge-keep-hold',
  '5x5-p2-t0-edge-spill-wrap',
  `6x6-p2-t0-edge-keep-${FRAME}`,
  '6x6-p2-t0-edge-keep-wrap',
  `5x5-p2-t0-edge-spill-${DONUT}`,
  '4x5-p2-t0-edge-spill-hold',
  `5x7-p2-t0-edge-keep-${BOW}`,
  `5x5-p2-t120-flat-keep-${DONUT}`,
  '4x4-p2-t0-edge-keep-wrap-hold',
  '7x7-p2-t0-edge-keep-mapxoooooxooooooooooooooooxxoooooooooooooooooxooooox',
];
const HEX = [
  '5x6-p2-t0-edge-keep-hex',
  `5x5-p2-t0-edge-keep-hex-${FLOWER}`,
  '4x5-p2-t0-edge-spill-hex',
  `6x6-p2-t0-edge-keep-hex-${MASK}`,
  '4x5-p2-t0-edge-keep-hex-hold',
  '4x4-p2-t0-edge-keep-hex-wrap',
  '6x7-p2-t0-edge-keep-hex',
  '4x4-p2-t160-flat-spill-hex',
];
const OWN = [
  '5x5-p2-t200-flat-spill-own',
  '5x5-p2-t200-edge-keep-own',
  '6x6-p2-t200-flat-spill-own',
  '4x5-p2-t200-edge-keep-hex-own',
  '5x5-p2-t200-flat-spill-own',
  '4x4-p2-t200-flat-spill-hex-own',
  `5x5-p2-t200-edge-spill-own-${DONUT}`,
  '5x5-p2-t200-flat-keep-hold-own',
];
const SHAPED_COUNT = [
  `5x5-p2-t20-edge-spill-${DONUT}`,
  '4x5-p2-t30-edge-keep-hex',
  '5x5-p2-t20-edge-keep-hold',
  '5x5-p2-t30-flat-spill-own',
  '5x5-p2-t30-edge-spill-wrap',
  '5x6-p2-t20-edge-spill-hex',
  `6x6-p2-t40-edge-keep-${FRAME}`,
  '4x4-p2-t40-flat-keep-hex-hold',
  '4x5-p2-t20-edge-keep-hex-own',
  `5x5-p2-t50-edge-keep-hex-${FLOWER}`,
];

/** Games on the general board are slow, so these courses lean more on how each one ends. */
const SHAPED_PACE: Pace = { firstRate: 0.04, lastRate: 0.001, lambda: 0.8, shallowShare: 0.5 };

function shapedCourse(family: Family, names: readonly string[], games: number): Course {
  const ruleSets = names.map(parseRuleSet);
  return { families: [family], ruleSets, games, depth: 2, pace: SHAPED_PACE };
}

/** Each course trains its own families of weights, so they can run side by side. */
export const COURSES = new Map<string, Course>([
  ['spill', { families: ['spill'], ruleSets: [knockout], games: 400_000, depth: 2 }],
  ['keep', { families: ['keep'], ruleSets: [chainReaction, SMALL_KEEP], games: 36_000, depth: 2 }],
  [
    'count',
    {
      families: ['moverIsLast', 'rivalIsLast'],
      ruleSets: [...Array.from({ length: 28 }, () => quick), classic, { ...SMALL_KEEP, turns: 40 }],
      games: 220_000,
      depth: 3,
    },
  ],
  ['square', shapedCourse('square', SQUARE, 14_000)],
  ['hex', shapedCourse('hex', HEX, 28_000)],
  ['own', shapedCourse('own', OWN, 16_000)],
  ['shaped-count', shapedCourse('shapedCount', SHAPED_COUNT, 22_000)],
]);
