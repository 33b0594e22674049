import { type Point, TAU } from '../../../core/geometry';
import { FIELD } from '../../game';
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
export function row(cast: string, y: number, sway = 0, rate = 0): Slot[] {
  const reach = { x: sway, y: 0 };
  return arrange(cast, (index) => ({ x: columnOf(cast, index), y, reach, phase: TAU / 4, rate }));
}

export function wave(cast: string, y: number, rate: number): Slot[] {
  const reach = { x: 0, y: WAVE_HEIGHT };
  return arrange(cast, (index) => ({ x: columnOf(cast, index), y, reach, phase: index, rate }));
}

export function ring(cast: string, x: number, y: number, reach: Point, rate: number): Slot[] {
  return arrange(cast, (index) => ({ x, y, reach, phase: (index / cast.length) * TAU, rate }));
}

export function wheel(cast: string, x: number, y: number, radius: number, rate: number): Slot[] {
  return ring(cast, x, y, { x: radius, y: radius }, rate);
}
