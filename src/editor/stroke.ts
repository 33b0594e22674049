import type { Geometry } from '../board/geometry';
import type { Point } from '../core/geometry';
import type { Cell } from '../rules/grid';

/** Every place whose outline a straight line passes through, in the order that it enters them. */
export function placesCrossed({ centres, steps }: Geometry, from: Point, to: Point): Cell[] {
  const crossings = centres.flatMap((centre, place) => {
    // The line is cut down to the part that lies within each of the outline's sides in turn.
    let [enters, leaves] = [0, 1];
    for (const { x, y } of steps) {
      const room = 0.5 - ((from.x - centre.x) * x + (from.y - centre.y) * y);
      const speed = (to.x - from.x) * x + (to.y - from.y) * y;
      if (speed > 0) leaves = Math.min(leaves, room / speed);
      else if (speed < 0) enters = Math.max(enters, room / speed);
      else if (room < 0) return [];
    }
    return enters < leaves ? [{ place, enters }] : [];
  });
  return crossings.sort((one, other) => one.enters - other.enters).map(({ place }) => place);
}
