/**
 * Path and paint helpers. Paths use only the absolute commands M, L, Q, C and Z, so their numbers
 * are all x, y pairs and one substitution can move, mirror or turn any of them.
 */
import { cssColor, mixColors, WHITE, type Color } from '../core/color';
import type { Part } from '../core/drawing';

const POINT = /(-?[\d.]+) (-?[\d.]+)/g;
const DEGREE = Math.PI / 180;
const ARC_SEGMENTS = 8;

function point(x: number, y: number): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

function mapPoints(d: string, map: (x: number, y: number) => string): string {
  return d.replace(POINT, (_, x: string, y: string) => map(Number(x), Number(y)));
}

/** Scales a path about the origin, then moves the origin to (toX, toY). */
export function place(d: string, toX: number, toY: number, scale = 1): string {
  return mapPoints(d, (x, y) => point(toX + x * scale, toY + y * scale));
}

/** Turns a path clockwise about the origin. */
export function turn(d: string, degrees: number): string {
  const cos = Math.cos(degrees * DEGREE);
  const sin = Math.sin(degrees * DEGREE);
  return mapPoints(d, (x, y) => point(x * cos - y * sin, x * sin + y * cos));
}

export function mirror(d: string): string {
  return mapPoints(d, (x, y) => point(-x, y));
}

/** A path and its mirror image. They wind opposite ways, so a fill is empty where they overlap. */
export function pair(d: string): string {
  return d + mirror(d);
}

/** Closes a half outline that starts and ends on the y axis and has one kind of segment. */
export function symmetric(half: string): string {
  const wayBack = [...half.matchAll(POINT)].map(([xy]) => xy).reverse();
  return `${half} ${mirror(wayBack.slice(1).join(' '))}Z`;
}

/** Part of an ellipse, in degrees clockwise from three o'clock. */
export function arc(rx: number, ry: number, from: number, to: number): string {
  const halfStep = ((to - from) * DEGREE) / ARC_SEGMENTS / 2;
  const points = Array.from({ length: ARC_SEGMENTS * 2 + 1 }, (_, index) => {
    const angle = from * DEGREE + index * halfStep;
    // Odd points are control points, which lie where the neighbouring tangents meet.
    const reach = index % 2 ? 1 / Math.cos(halfStep) : 1;
    return point(Math.cos(angle) * rx * reach, Math.sin(angle) * ry * reach);
  });
  return `M${points[0]}Q${points.slice(1).join(' ')}`;
}

export function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `${place(arc(rx, ry, 0, 360), x, y)}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

/** A star about the origin with one tip straight up. */
export function star(tips: number, outer: number, inner: number): string {
  const corners = Array.from({ length: tips * 2 }, (_, index) =>
    turn(point(0, index % 2 ? -inner : -outer), (index * 180) / tips),
  );
  return `M${corners.join('L')}Z`;
}

export function fill(d: string, color: Color, opacity = 1): Part {
  return { d, fill: cssColor(color), opacity };
}

export function line(d: string, color: Color, strokeWidth: number): Part {
  return { d, stroke: cssColor(color), strokeWidth };
}

/** The near-white glow at the heart of a neon tube. */
export function hot(color: Color): Color {
  return mixColors(color, WHITE, 0.8);
}

/** A neon tube, around an opaque `inside` if one is given. */
export function tube(d: string, color: Color, width = 5, inside?: Color): Part[] {
  const glass = [line(d, color, width), line(d, hot(color), width * 0.36)];
  return inside === undefined ? glass : [fill(d, inside), ...glass];
}
