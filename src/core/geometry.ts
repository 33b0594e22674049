export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

/** Tells where in the window the page has left room for something that the canvas draws. */
export type Measure = () => Rect;

export const TAU = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Closes in on `target` by the same share each second, whatever the frame rate. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return lerp(target, value, Math.exp(-rate * seconds));
}

export function easeOut(progress: number): number {
  const left = 1 - progress;
  return 1 - left * left * left;
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

/** From log-odds to a chance. */
export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function onCircle(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
}

/** The same direction, and no longer than `most`. */
export function limited({ x, y }: Point, most: number): Point {
  const excess = Math.max(1, Math.hypot(x, y) / most);
  return { x: x / excess, y: y / excess };
}

/** In radians clockwise from the right. */
export function headingTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Turned clockwise about the origin. */
export function rotated({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
