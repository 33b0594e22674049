import { type Point, TAU } from '../core/geometry';
import { type Cell, gridOf } from '../rules/grid';
import type { RuleSet } from '../rules/rule-set';

/** By cell, where a turn or a reflection of the board takes it. */
export type Symmetry = ReadonlyMap<Cell, Cell>;

/** The lines in which a board may be mirrored lie at multiples of 15°. */
const MIRROR_ANGLES = Array.from({ length: 12 }, (_, step) => (step * TAU) / 24);

/**
 * One symmetry for each seat, such that the board looks the same from every seat: turns if it has
 * enough, or else half as many turns and their mirror images. Null if it has neither.
 */
export function seatSymmetries(rules: RuleSet): Symmetry[] | null {
  const { players } = rules;
  const points = pointsOf(rules);
  const turns = (count: number, mirror?: number): (Symmetry | null)[] =>
    Array.from({ length: count }, (_, turn) =>
      symmetryOf(rules, points, (turn * TAU) / count, mirror),
    );
  const isWhole = (group: (Symmetry | null)[]): group is Symmetry[] => !group.includes(null);

  const turned = turns(players);
  if (isWhole(turned)) return turned;
  if (players % 2 === 1) return null;
  for (const mirror of MIRROR_ANGLES) {
    const group = [...turns(players / 2), ...turns(players / 2, mirror)];
    if (isWhole(group)) return group;
  }
  return null;
}

/** Each cell's centre, from the middle of them all. */
function pointsOf(rules: RuleSet): Map<Cell, Point> {
  const { cells } = gridOf(rules);
  const points = cells.map((cell) => {
    const [x, y] = [cell % rules.cols, Math.floor(cell / rules.cols)];
    return rules.hex ? { x: x + (y % 2) / 2, y: (y * Math.sqrt(3)) / 2 } : { x, y };
  });
  const middleX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const middleY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
  return new Map(points.map(({ x, y }, at) => [cells[at], { x: x - middleX, y: y - middleY }]));
}

function symmetryOf(
  rules: RuleSet,
  points: ReadonlyMap<Cell, Point>,
  turn: number,
  mirror?: number,
): Symmetry | null {
  const keyOf = (x: number, y: number): string => `${Math.round(x * 64)} ${Math.round(y * 64)}`;
  const cellAt = new Map([...points].map(([cell, { x, y }]) => [keyOf(x, y), cell]));
  const images = new Map<Cell, Cell>();
  for (const [cell, { x, y }] of points) {
    const bearing = Math.atan2(y, x);
    const angle = turn + (mirror === undefined ? bearing : 2 * mirror - bearing);
    const radius = Math.hypot(x, y);
    const image = cellAt.get(keyOf(radius * Math.cos(angle), radius * Math.sin(angle)));
    if (image === undefined) return null;
    images.set(cell, image);
  }
  // Wrapped sides can join cells in a way that the outline does not show.
  const { neighbours } = gridOf(rules);
  const keepsNeighbours = [...images].every(([cell, image]) =>
    neighbours[cell].every((next) => neighbours[image].some((it) => it === images.get(next))),
  );
  return keepsNeighbours ? images : null;
}
