import type { Input } from '../../core/arcade-input';
import { limited, type Point } from '../../core/geometry';

/** How far a finger slides for the virtual stick's full tilt. */
export const STICK_REACH = 42;

export interface Finger {
  origin: Point;
  at: Point;
}

/** Gathers input between steps. A press is kept until one step takes it, and only that one. */
export class InputLatch {
  /** In the order in which they came down. */
  private readonly fingers = new Map<number, Finger>();
  /** Each name that is down, with whatever holds it down. */
  private readonly held = new Map<string, Set<string>>();
  private pointer: Point | null = null;
  private hovering = false;
  private pointed = false;
  private drag = { x: 0, y: 0 };
  private leaning: Point = { x: 0, y: 0 };
  private taps: Point[] = [];
  private pressed: string[] = [];

  constructor(private readonly hasStick: boolean) {}

  /** The finger that drags, and that holds the virtual stick. */
  get leadingFinger(): Finger | undefined {
    return this.fingers.values().next().value;
  }

  pointerDown(id: number, at: Point, isMouse: boolean): void {
    this.fingers.set(id, { origin: at, at });
    this.taps.push(at);
    this.point(at, isMouse);
  }

  pointerMove(id: number, at: Point, isMouse: boolean): void {
    const finger = this.fingers.get(id);
    const leads = finger !== undefined && finger === this.leadingFinger;
    if (leads && !isMouse)
      this.drag = { x: this.drag.x + at.x - finger.at.x, y: this.drag.y + at.y - finger.at.y };
    if (leads || isMouse) this.point(at, isMouse);
    if (!finger) return;
    finger.at = at;
    // The stick trails a finger that slides past its rim, so that turning back is never a long way.
    const tilt = limited({ x: at.x - finger.origin.x, y: at.y - finger.origin.y }, STICK_REACH);
    finger.origin = { x: at.x - tilt.x, y: at.y - tilt.y };
  }

  pointerUp(id: number): void {
    this.fingers.delete(id);
  }

  /** `by` is the key that presses it. One that is still down and repeats makes no new press. */
  press(name: string, by: string = name): void {
    const holders = this.held.get(name) ?? new Set();
    if (!holders.has(by)) this.pressed.push(name);
    this.held.set(name, holders.add(by));
  }

  release(name: string, by: string = name): void {
    const holders = this.held.get(name);
    holders?.delete(by);
    if (holders?.size === 0) this.held.delete(name);
  }

  /** A gamepad's stick or the phone's tilt, which steers while no finger or key does. */
  lean(stick: Point): void {
    this.leaning = stick;
  }

  /** For a pause, during which the lifting of keys and fingers may go unseen. */
  releaseAll(): void {
    this.fingers.clear();
    this.held.clear();
    this.take();
  }

  take(): Input {
    const { pointer, hovering, pointed, drag, taps, pressed } = this;
    this.pointed = false;
    this.drag = { x: 0, y: 0 };
    this.taps = [];
    this.pressed = [];
    return {
      pointer,
      hovering,
      pointed,
      drag,
      taps,
      touching: this.fingers.size > 0,
      pressed,
      held: [...this.held.keys()],
      stick: this.stick(),
    };
  }

  private point(at: Point, isMouse: boolean): void {
    this.pointer = at;
    this.hovering = isMouse;
    this.pointed = true;
  }

  private stick(): Point {
    const axis = (less: string, more: string): number =>
      Number(this.held.has(more)) - Number(this.held.has(less));
    const finger = this.hasStick ? this.leadingFinger : undefined;
    const x = finger ? (finger.at.x - finger.origin.x) / STICK_REACH : axis('left', 'right');
    const y = finger ? (finger.at.y - finger.origin.y) / STICK_REACH : axis('up', 'down');
    return limited(finger || x || y ? { x, y } : this.leaning, 1);
  }
}
