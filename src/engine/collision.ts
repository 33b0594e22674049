import type { Point, Rect } from '../core/geometry';

export interface Circle extends Point {
  readonly radius: number;
}

export function circlesTouch(first: Circle, second: Circle): boolean {
  return Math.hypot(first.x - second.x, first.y - second.y) <= first.radius + second.radius;
}

export function circleTouchesRect({ x, y, radius }: Circle, rect: Rect): boolean {
  const across = Math.max(rect.x - x, 0, x - rect.x - rect.width);
  const down = Math.max(rect.y - y, 0, y - rect.y - rect.height);
  return Math.hypot(across, down) <= radius;
}
