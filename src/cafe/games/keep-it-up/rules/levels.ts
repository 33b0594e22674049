import { type Point, TAU } from '../../../../core/geometry';
import { FIELD } from '../../../game';
import { type Kind, OBSTACLE } from './tuning';

/** An obstacle's place. It goes round an ellipse, which may be as flat as a line or a point. */
export interface Slot extends Point {
  readonly kind: Kind;
  readonly bubbled: boolean;
  readonly reach: Point;
  readonly phase: number;
  /** In radians a second. */
  readonly rate: number;
}

type Path = Omit<Slot, 'kind' | 'bubbled'>;

const MIDDLE = FIELD.width / 2;
const WAVE_HEIGHT = 16;
const LETTERS: Record<string, Kind> = { w: 'sheep', c: 'crab', b: 'bolt', s: 'snail' };

export interface Level {
  /** How many to bump. It is well short of all, so that nobody hunts for the last one. */
  readonly goal: number;
  readonly speed: number;
  /** The paddle, from tip to tip. */
  readonly span: number;
  readonly slots: readonly Slot[];
  readonly givesLife?: boolean;
}

/** A cast is spelt w(ool), c(rab), b(olt) and s(nail). Capitals are in bubbles; a dot is a gap. */
function arrange(cast: string, pathOf: (index: number) => Path): Slot[] {
  return cast.split('').flatMap((letter, index) => {
    const kind = LETTERS[letter.toLowerCase()];
    return kind ? { ...pathOf(index), kind, bubbled: !(letter in LETTERS) } : [];
  });
}

function columnOf(cast: string, index: number): number {
  return MIDDLE + (index - (cast.length - 1) / 2) * OBSTACLE.spacing;
}

/** Still, or swinging as one by `sway` to each side. */
function row(cast: string, y: number, sway = 0, rate = 0): Slot[] {
  const reach = { x: sway, y: 0 };
  return arrange(cast, (index) => ({ x: columnOf(cast, index), y, reach, phase: TAU / 4, rate }));
}

function wave(cast: string, y: number, rate: number): Slot[] {
  const reach = { x: 0, y: WAVE_HEIGHT };
  return arrange(cast, (index) => ({ x: columnOf(cast, index), y, reach, phase: index, rate }));
}

function ring(cast: string, x: number, y: number, reach: Point, rate: number): Slot[] {
  return arrange(cast, (index) => ({ x, y, reach, phase: (index / cast.length) * TAU, rate }));
}

function wheel(cast: string, x: number, y: number, radius: number, rate: number): Slot[] {
  return ring(cast, x, y, { x: radius, y: radius }, rate);
}

export const LEVELS: readonly Level[] = [
  {
    goal: 10,
    speed: 290,
    span: 100,
    slots: [...row('wsbsw', 96), ...row('swbcbws', 150), ...row('wc.w.sw', 204), ...row('s', 258)],
  },
  {
    goal: 12,
    speed: 305,
    span: 97,
    slots: [
      ...row('wbsbw', 92, 52, 0.7),
      ...row('scw.wcs', 148),
      ...row('wcsbw', 204, 52, -0.7),
      ...row('b..s..b', 260),
    ],
  },
  {
    goal: 14,
    speed: 320,
    span: 94,
    givesLife: true,
    slots: [
      ...wheel('wbscwbscwbsc', 180, 184, 98, 0.5),
      ...wheel('WbS', 180, 184, 32, -0.8),
      ...row('c.....c', 80),
      ...row('w.....s', 184),
      ...row('b.....b', 288),
    ],
  },
  {
    goal: 15,
    speed: 335,
    span: 91,
    slots: [
      ...wave('cWbSbWc', 108, 2),
      ...wave('sbcwcbs', 178, 2),
      ...wave('wCsbsCw', 248, 2),
      ...row('w...s', 52),
    ],
  },
  {
    goal: 16,
    speed: 350,
    span: 88,
    slots: [
      ...row('sWcScWs', 76),
      ...row('bcBwb', 126, 60, 1.1),
      ...row('wBsBc', 176, 60, -1.1),
      ...row('bscb', 226, 84, 0.9),
      ...row('Bcw', 276, 100, -0.8),
    ],
  },
  {
    goal: 17,
    speed: 365,
    span: 85,
    givesLife: true,
    slots: [
      ...row('cBwCsBc', 74),
      ...wheel('cWbcSbw', 94, 184, 60, 1),
      ...wheel('bScbWcs', 266, 184, 60, -1),
      ...wheel('B', 94, 184, 0, 0),
      ...wheel('C', 266, 184, 0, 0),
      ...row('bsCcw', 288, 56, 1.3),
    ],
  },
  {
    goal: 18,
    speed: 380,
    span: 82,
    slots: [
      ...ring('cBwcbSCbwcBscb', 180, 184, { x: 146, y: 108 }, 0.6),
      ...ring('BcWbCsbC', 180, 184, { x: 88, y: 58 }, -0.9),
      ...row('SW', 184),
      ...row('c.....b', 64),
      ...row('w.....s', 304),
    ],
  },
  {
    goal: 20,
    speed: 395,
    span: 79,
    slots: [
      ...wheel('CbcWBcbSCbwB', 180, 176, 112, -0.8),
      ...wheel('BcSCbWc', 180, 176, 62, 1.3),
      ...wheel('C', 180, 176, 0, 0),
      ...row('B.....C', 66),
      ...row('c.....b', 124),
      ...row('s.....w', 228),
      ...row('C.....B', 286),
    ],
  },
];
