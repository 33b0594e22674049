import type { Point } from '../../core/geometry';

const DEGREE = Math.PI / 180;
/** How far a phone leans for a stick's full tilt. */
const FULL_LEAN = Math.sin(16 * DEGREE);
/** No hand is steadier than this. */
const WOBBLE = Math.sin(2.5 * DEGREE);

/** As a device reports it, in degrees: `beta` from front to back, and `gamma` from side to side. */
export interface TiltAngles {
  readonly beta: number;
  readonly gamma: number;
}

/** Which way is down, in the device's own axes. Unlike the angles, it never jumps near upright. */
function downOf({ beta, gamma }: TiltAngles): { x: number; y: number; z: number } {
  const flat = Math.cos(beta * DEGREE);
  return {
    x: flat * Math.sin(gamma * DEGREE),
    y: Math.sin(beta * DEGREE),
    z: flat * Math.cos(gamma * DEGREE),
  };
}

/** Where a marble would roll on the screen, if the attitude `level` were flat. */
export function tiltStick(now: TiltAngles, level: TiltAngles, screenDegrees: number): Point {
  const [cos, sin] = [Math.cos(screenDegrees * DEGREE), Math.sin(screenDegrees * DEGREE)];
  const [from, to] = [level, now].map(downOf).map(({ x, y, z }) => ({
    sideways: x * cos + y * sin,
    pitch: Math.atan2(y * cos - x * sin, z),
  }));
  const lean = { x: to.sideways - from.sideways, y: Math.sin(to.pitch - from.pitch) };
  const size = Math.max(WOBBLE, Math.hypot(lean.x, lean.y));
  const scale = Math.min(1, (size - WOBBLE) / (FULL_LEAN - WOBBLE)) / size;
  return { x: lean.x * scale, y: lean.y * scale };
}
