import { distance, type Point } from '../core/geometry';
import { type Cell, gridOf } from '../rules/grid';
import type { RuleSet } from '../rules/rule-set';

/** From a hexagon's top to its bottom, and from one row of them to the next. */
export const HEXAGON_HEIGHT = 2 / Math.sqrt(3);
const HEX_ROW = Math.sqrt(3) / 2;

/** All that the picture knows of a board. Its unit is the distance between neighbours. */
export interface Geometry {
  readonly outline: 'square' | 'hexagon';
  readonly width: number;
  readonly height: number;
  /** A cell is 1 wide, and this high. */
  readonly cellHeight: number;
  /** By place, from the board's top left corner. */
  readonly centres: readonly Point[];
  /** From a centre to the next in each direction, in the order of the grid's exits. */
  readonly steps: readonly Point[];
}

const point = ([x, y]: readonly number[]): Point => ({ x, y });
// prettier-ignore
const SQUARE_STEPS = [[0, -1], [-1, 0], [1, 0], [0, 1]].map(point);
// prettier-ignore
const HEX_STEPS = [[-0.5, -HEX_ROW], [0.5, -HEX_ROW], [-1, 0], [1, 0], [-0.5, HEX_ROW], [0.5, HEX_ROW]].map(point);

const known = new WeakMap<RuleSet, Geometry>();
const knownCropped = new WeakMap<RuleSet, Geometry>();

export function geometryOf(rules: RuleSet): Geometry {
  const geometry = known.get(rules) ?? createGeometry(rules);
  known.set(rules, geometry);
  return geometry;
}

/** Without the margins that hold only holes, so that a shape in play is centred and as large as fits. */
export function croppedGeometryOf(rules: RuleSet): Geometry {
  const geometry = knownCropped.get(rules) ?? cropped(geometryOf(rules), gridOf(rules).cells);
  knownCropped.set(rules, geometry);
  return geometry;
}

/** The place, cell or hole, within whose outline a point lies. */
export function placeAt({ centres, steps }: Geometry, at: Point): Cell | null {
  // A point is inside if it has gone no more than half way towards any neighbour.
  const isInside = (centre: Point): boolean =>
    distance(centre, at) < 1 &&
    steps.every(({ x, y }) => (at.x - centre.x) * x + (at.y - centre.y) * y <= 0.5 + 1e-9);
  const place = centres.findIndex(isInside);
  return place < 0 ? null : place;
}

/** An SVG path round a cell at the origin, `size` across, with its corners rounded. */
export function outlinePath({ outline }: Geometry, size: number): string {
  const sides = outline === 'hexagon' ? 6 : 4;
  const radius = size / 2 / Math.cos(Math.PI / sides);
  const corner = (index: number): Point => {
    const angle = ((index + 0.5) / sides) * 2 * Math.PI;
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
  };
  const towards = (from: Point, to: Point, share: number): string =>
    `${(from.x + (to.x - from.x) * share).toFixed(3)} ${(from.y + (to.y - from.y) * share).toFixed(3)}`;
  const corners = Array.from({ length: sides }, (_, index) => {
    const [before, at, after] = [index - 1, index, index + 1].map(corner);
    return `${towards(at, before, 0.22)}Q${towards(at, at, 0)} ${towards(at, after, 0.22)}`;
  });
  return `M${corners.join('L')}Z`;
}

function createGeometry({ cols, rows, hex }: RuleSet): Geometry {
  const cellHeight = hex ? HEXAGON_HEIGHT : 1;
  const rowHeight = hex ? HEX_ROW : 1;
  const centres = Array.from({ length: cols * rows }, (_, place) => {
    const row = Math.floor(place / cols);
    const shift = hex ? (row % 2) / 2 : 0;
    return { x: (place % cols) + 0.5 + shift, y: row * rowHeight + cellHeight / 2 };
  });
  return {
    outline: hex ? 'hexagon' : 'square',
    width: hex ? cols + 0.5 : cols,
    height: (rows - 1) * rowHeight + cellHeight,
    cellHeight,
    centres,
    steps: hex ? HEX_STEPS : SQUARE_STEPS,
  };
}

function cropped(whole: Geometry, cells: readonly Cell[]): Geometry {
  const xs = cells.map((cell) => whole.centres[cell].x);
  const ys = cells.map((cell) => whole.centres[cell].y);
  const left = Math.min(...xs) - 0.5;
  const top = Math.min(...ys) - whole.cellHeight / 2;
  return {
    ...whole,
    width: Math.max(...xs) + 0.5 - left,
    height: Math.max(...ys) + whole.cellHeight / 2 - top,
    centres: whole.centres.map(({ x, y }) => ({ x: x - left, y: y - top })),
  };
}
