import type { LevelPlan } from './level';

// Every level of the Journey. After a change, `npm run -s climb` measures it and finds a win.

const CUSTARD = [
  {
    id: 'four-corners',
    idea: 'corners',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['pudding', 600]],
    goal: ['turns', 3],
    board: `
      1a 2a 1a 1a
      2a 1b .  1a
      1a .  1b 2a
      1a 1a 2a 1a`,
  },
  {
    id: 'biscuit-tin',
    idea: 'corners',
    rules: 't10-edge-spill',
    seat: 1,
    rivals: [['pudding', 600]],
    goal: ['corners', 6],
    board: `
      x  1b 1b x
      1b 2b .  1b
      .  1a 1a .
      x  .  1b x`,
  },
  {
    id: 'nap-time',
    idea: 'distance',
    rules: 't16-edge-spill',
    seat: 1,
    rivals: [['pudding', 700]],
    goal: ['careful', 1],
    board: `
      .  .  2a .  .
      .  .  .  .  .
      1b .  2b .  1b
      2b 2b 3b 2b 2b
      1b 2b 1b 2b 1b`,
  },
  {
    id: 'the-stairs',
    idea: 'corners',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['pudding', 725]],
    goal: ['corners', 7],
    board: `
      1a 1a x  x  x
      2a 2a 1a x  x
      2a .  .  1a x
      .  .  1b .  1a
      1a .  .  .  1a`,
  },
  {
    id: 'wobbly-jelly',
    idea: 'distance',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['pudding', 625]],
    goal: ['careful', 0],
    board: `
      1a 2a .  2a 1a
      2a .  .  .  2a
      .  .  3b .  .
      2a .  .  .  2a
      1a 2a .  2a 1a`,
  },
  {
    id: 'doughnut',
    idea: 'corners',
    rules: 't14-edge-spill',
    seat: 1,
    rivals: [['pudding', 725]],
    goal: ['margin', 10],
    board: `
      x  1b 2b 1b x
      1b 2b .  2b 1b
      .  .  x  .  .
      .  2a .  2a .
      x  .  1a .  x`,
  },
  {
    id: 'tiptoe',
    idea: 'distance',
    rules: 't14-edge-spill',
    seat: 1,
    rivals: [['comet', 1075]],
    goal: ['careful', 1],
    board: `
      1a .  .  1b
      .  .  2b 2b
      2a .  1b 2b
      2a .  2b 1b
      .  .  1b 2b
      1a .  .  1b`,
  },
  {
    id: 'the-big-spoon',
    idea: 'corners',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['pudding', 800]],
    goal: ['chain', 11],
    board: `
      1a .  .  .  1b
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      1b .  .  .  1a`,
  },
] as const;

const CRUMBS = [
  {
    id: 'first-to-fill',
    idea: 'race',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['biscuit', 825]],
    goal: ['turns', 9],
    board: `
      .  .  .  .
      .  2a 2b .
      .  2a 1b .
      .  .  .  .`,
  },
  {
    id: 'short-fuse',
    idea: 'fuses',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['biscuit', 825]],
    goal: ['turns', 10],
    board: `
      1a 2a 1a 2a 2a .
      .  .  .  .  .  1b
      .  .  .  .  2b 2b
      .  .  .  1b 2b 1b`,
  },
  {
    id: 'three-lanes',
    idea: 'race',
    rules: 't10-edge-spill',
    seat: 1,
    rivals: [['biscuit', 1000]],
    goal: ['margin', 5],
    board: `
      .  1a 2b 1b .
      1a 2a .  2b 1b
      1a 2a 2a 2b 1b
      1a 2a .  2b 1b
      .  1b 2a 1b .`,
  },
  {
    id: 'borrowed-time',
    idea: 'fuses',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['biscuit', 900]],
    goal: ['steal', 13],
    board: `
      .  1b 2b 2b 1b
      1a .  .  .  2b
      2a .  .  .  1b
      .  .  .  .  .
      1a 1a .  .  .`,
  },
  {
    id: 'shoelace',
    idea: 'fuses',
    rules: 't0-edge-keep',
    seat: 0,
    rivals: [['biscuit', 900]],
    goal: ['chain', 14],
    board: `
      1a 2a .  .  .  .
      2a .  .  .  .  .
      .  .  x  x  .  .
      .  .  x  x  .  .
      .  .  .  .  .  2b
      .  .  .  .  2b 1b`,
  },
  {
    id: 'photo-finish',
    idea: 'race',
    rules: 't0-edge-spill',
    seat: 1,
    rivals: [['comet', 950]],
    goal: ['steal', 16],
    board: `
      1b .  1a .  1b
      .  2a 2b 2a .
      1a 2b .  2b 1a
      .  2a 1b 2a .
      1b .  1a .  1b`,
  },
  {
    id: 'long-table',
    idea: 'fuses',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['biscuit', 925]],
    goal: ['chain', 9],
    board: `
      1a 2a .
      2a .  .
      .  .  .
      .  .  .
      .  .  .
      .  .  2b
      .  2b 1b`,
  },
  {
    id: 'off-the-shelf',
    idea: 'fuses',
    rules: 't0-edge-keep',
    seat: 0,
    rivals: [['biscuit', 1075]],
    goal: ['chain', 13],
    board: `
      1b 2b .  2b 1b
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      1a 2a .  2a 1a`,
  },
] as const;

const BRINE = [
  {
    id: 'last-word',
    idea: 'lastMove',
    rules: 't10-edge-spill',
    seat: 1,
    rivals: [['pickle', 1350]],
    goal: ['margin', 8],
    board: `
      .  1a 1a .
      1b 2a 1b 1a
      1b 1a 2b 1a
      .  1b 1b .`,
  },
  {
    id: 'free-sample',
    idea: 'sacrifice',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [['pickle', 1100]],
    goal: ['strikeBack', 8],
    board: `
      .  1b 2b 1b .
      2a 2b .  2b 2a
      2a .  .  .  2a
      .  .  .  .  .
      1a .  .  .  1a`,
  },
  {
    id: 'sticky-jar',
    idea: 'held',
    rules: 't0-edge-keep-hold',
    seat: 0,
    rivals: [['pickle', 925]],
    goal: ['steal', 8],
    board: `
      1a 2a .  .
      2a .  .  .
      .  .  .  2b
      .  .  2b 1b`,
  },
  {
    id: 'closing-time',
    idea: 'lastMove',
    rules: 't11-edge-spill',
    seat: 1,
    rivals: [['pickle', 1000]],
    goal: ['margin', 7],
    board: `
      1b 2b 1b .  .
      2b 2b .  2a .
      1b .  .  2a 1a
      .  2b .  2a 2a
      1b 2b .  .  1a`,
  },
  {
    id: 'mousetrap',
    idea: 'sacrifice',
    rules: 't0-edge-keep',
    seat: 1,
    rivals: [['sensei', 1125]],
    goal: ['strikeBack', 10],
    board: `
      x  .  2a .  x
      .  2a 1b 2a .
      .  .  2a .  .
      1b 2b .  2b 1b
      x  1b .  1b x`,
  },
  {
    id: 'squatters',
    idea: 'held',
    rules: 't24-edge-keep-hold',
    seat: 0,
    rivals: [['pickle', 875]],
    goal: ['chain', 5],
    board: `
      x  .  .  .  x
      .  .  3b .  .
      .  .  .  .  .
      .  .  3a .  .
      x  1a .  1a x`,
  },
  {
    id: 'poisoned-pickle',
    idea: 'sacrifice',
    rules: 't0-edge-keep',
    seat: 1,
    rivals: [['pickle', 1250]],
    goal: ['strikeBack', 12],
    board: `
      1a 1a .  1b 1b
      1a 2a 2b 2b 1b
      .  .  x  .  .
      1b 2b 2a 2a 1a
      1b 1b .  1a 1a`,
  },
  {
    id: 'the-lid',
    idea: 'lastMove',
    rules: 't20-edge-keep-hold',
    seat: 1,
    rivals: [['pickle', 1600]],
    goal: ['margin', 4],
    board: `
      x  1a 2a 1a x
      1a 1a 2a 1a 1a
      .  .  .  .  .
      .  .  .  .  .
      .  2b .  2b .
      1b 2b 1b 2b 1b`,
  },
] as const;

const HIVE = [
  {
    id: 'six-sides',
    idea: 'hexagons',
    rules: 't0-edge-keep-hex',
    seat: 0,
    rivals: [['mango', 1200]],
    goal: ['steal', 11],
    board: `
      x  2b .  .  x
       .  .  .  .  x
      .  .  3a .  .
       .  .  .  .  x
      x  .  .  2a x`,
  },
  {
    id: 'drawbridge',
    idea: 'bottleneck',
    rules: 't0-edge-keep',
    seat: 0,
    rivals: [['mango', 1225]],
    goal: ['chain', 11],
    board: `
      1b .  .  1b
      .  .  .  .
      x  .  x  x
      .  .  .  .
      1a .  .  1a`,
  },
  {
    id: 'arrowhead',
    idea: 'hexagons',
    rules: 't0-edge-keep-hex',
    seat: 0,
    rivals: [['mango', 1175]],
    goal: ['chain', 7],
    board: `
      x  x  1a x  x  x
       x  .  .  x  x  x
      x  .  .  .  x  x
       .  .  .  .  x  x
      1b .  .  .  1b x`,
  },
  {
    id: 'egg-timer',
    idea: 'bottleneck',
    rules: 't30-edge-spill',
    seat: 1,
    rivals: [['mango', 1325]],
    goal: ['margin', 10],
    board: `
      1a .  .  .  1a
      .  .  .  .  .
      x  .  .  .  x
      x  x  .  x  x
      x  .  .  .  x
      .  .  .  .  .
      1b .  .  .  1b`,
  },
  {
    id: 'honey-pot',
    idea: 'hexagons',
    rules: 't24-edge-spill-hex',
    seat: 1,
    rivals: [['comet', 1550]],
    goal: ['margin', 6],
    board: `
      x  2a 2a 2a x
       .  .  .  .  x
      .  .  x  .  .
       .  .  .  .  x
      x  2b 2b 2b x`,
  },
  {
    id: 'two-doors',
    idea: 'bottleneck',
    rules: 't0-edge-keep',
    seat: 0,
    rivals: [['mango', 1325]],
    goal: ['steal', 14],
    board: `
      1b .  2b .  1b
      .  .  .  .  .
      .  x  x  x  .
      .  x  x  x  .
      .  .  .  .  .
      1a .  2a .  1a`,
  },
  {
    id: 'wasp-waist',
    idea: 'bottleneck',
    rules: 't0-edge-keep-hex',
    seat: 0,
    rivals: [['mango', 1400]],
    goal: ['chain', 11],
    board: `
      1b 2b 2b 1b
       .  .  .  x
      x  .  .  x
       x  .  x  x
      x  .  .  x
       .  .  .  x
      1a 2a 2a 1a`,
  },
  {
    id: 'the-queen',
    idea: 'hexagons',
    rules: 't0-edge-keep-hex',
    seat: 0,
    rivals: [['mango', 1650]],
    goal: ['chain', 9],
    board: `
      x  2a .  .  2a x
       .  .  .  .  .  x
      .  .  4b 4b .  .
       .  .  .  .  .  x
      x  2a .  .  2a x`,
  },
] as const;

const RING = [
  {
    id: 'back-door',
    idea: 'wrap',
    rules: 't0-edge-keep-wrap',
    seat: 0,
    rivals: [['nova', 1450]],
    goal: ['turns', 12],
    board: `
      .  .  .  .
      3a .  .  2b
      2a .  .  3b
      .  .  .  .`,
  },
  {
    id: 'threes-a-crowd',
    idea: 'twoRivals',
    rules: 't0-edge-spill',
    seat: 0,
    rivals: [
      ['nova', 1300],
      ['pudding', 1000],
    ],
    goal: ['knockOuts', 2],
    board: `
      1b .  .  .  1c
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      1a 2a .  2a 1a`,
  },
  {
    id: 'no-corners',
    idea: 'wrap',
    rules: 't20-edge-spill-wrap',
    seat: 0,
    rivals: [['nova', 1050]],
    goal: ['margin', 10],
    board: `
      2b 2b .  2a 2a
      2b .  .  2a 2a
      .  .  2a .  .
      2a 2a .  .  2b
      2a 2a .  2b 2b`,
  },
  {
    id: 'old-friends',
    idea: 'twoRivals',
    rules: 't21-edge-spill',
    seat: 2,
    rivals: [
      ['biscuit', 1000],
      ['pickle', 1000],
    ],
    goal: ['steal', 10],
    board: `
      x  1a .  1b x
      1a 2a .  2b 1b
      .  .  .  .  .
      .  .  2c .  .
      x  1c 1c 1c x`,
  },
  {
    id: 'wormholes',
    idea: 'wrap',
    rules: 't0-edge-keep-wrap',
    seat: 0,
    rivals: [['sensei', 1750]],
    goal: ['chain', 6],
    board: `
      x  x  .  x  x
      x  1b .  1b x
      .  .  .  .  .
      x  1a .  1a x
      x  x  .  x  x`,
  },
  {
    id: 'three-moons',
    idea: 'twoRivals',
    rules: 't0-edge-keep-hex',
    seat: 0,
    rivals: [
      ['mango', 1475],
      ['comet', 1275],
    ],
    goal: ['knockOuts', 2],
    board: `
      x  2b .  2c x
       .  .  .  .  x
      .  .  .  .  .
       .  .  .  .  x
      x  2a 3a 2a x`,
  },
  {
    id: 'event-horizon',
    idea: 'wrap',
    rules: 't0-edge-keep-wrap',
    seat: 0,
    rivals: [['nova', 1625]],
    goal: ['steal', 14],
    board: `
      .  .  2b .  .
      .  .  .  .  .
      2a .  x  .  2b
      .  .  .  .  .
      .  .  2a .  .`,
  },
  {
    id: 'supernova',
    idea: 'wrap',
    rules: 't0-edge-keep-wrap',
    seat: 0,
    rivals: [['nova', 1750]],
    goal: ['chain', 10],
    board: `
      x  .  .  .  .  x
      .  3a .  .  3b .
      .  .  .  .  .  .
      .  .  .  .  .  .
      .  3b .  .  3a .
      x  .  .  .  .  x`,
  },
] as const;

/** Each is named after the cat who hosts it, and ends with that cat as its boss. */
export const REGIONS = [
  { host: 'pudding', levels: CUSTARD },
  { host: 'biscuit', levels: CRUMBS },
  { host: 'pickle', levels: BRINE },
  { host: 'mango', levels: HIVE },
  { host: 'nova', levels: RING },
] as const satisfies readonly { host: string; levels: readonly LevelPlan[] }[];

export type Region = (typeof REGIONS)[number];
export type Host = Region['host'];
export type JourneyLevel = LevelPlan & { readonly id: Region['levels'][number]['id'] };

export const JOURNEY: readonly JourneyLevel[] = REGIONS.flatMap<JourneyLevel>(
  ({ levels }) => levels,
);
