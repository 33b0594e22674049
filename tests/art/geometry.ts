import type { Drawing } from '../../src/core/drawing';

export type Point = readonly [x: number, y: number];

const POINTS_PER_SEGMENT: Record<string, number> = { M: 1, L: 1, Q: 2, C: 3 };
const STEPS = 8;

function bezier(controls: Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index];
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return bezier(between, t);
}

/** Points along a path. Throws on anything that the path helpers could not transform. */
export function trace(d: string): Point[] {
  const points: Point[] = [];
  if (!d.startsWith('M')) throw new Error(`Path does not start with a move: ${d}`);
  for (const command of d.split(/(?=[A-Za-z])/).filter((text) => text !== 'Z')) {
    const stride = POINTS_PER_SEGMENT[command[0]] * 2;
    const numbers = command.slice(1).split(' ').map(Number);
    if (numbers.length % stride !== 0 || numbers.some(Number.isNaN)) {
      throw new Error(`Malformed command: ${command}`);
    }
    for (let start = 0; start < numbers.length; start += stride) {
      const controls = command[0] === 'M' ? [] : points.slice(-1);
      for (let at = start; at < start + stride; at += 2) {
        controls.push([numbers[at], numbers[at + 1]]);
      }
      for (let step = 1; step <= STEPS; step++) points.push(bezier(controls, step / STEPS));
    }
  }
  return points;
}

/** How far the paint reaches from the centre along either axis, strokes included. */
export function reach({ parts }: Drawing): number {
  const reaches = parts.map(
    ({ d, strokeWidth = 0 }) => Math.max(...trace(d).flat().map(Math.abs)) + strokeWidth / 2,
  );
  return Math.max(0, ...reaches);
}
