import type { Input } from '../../core/arcade-input';
import type { Point } from '../../core/geometry';
import { FAR, FIELD, NEAR, type Side } from '../game';
import { type Finger, InputLatch } from './input-latch';

/** Where each of the window's directions points in a field that is turned. */
const TURNED: Readonly<Partial<Record<string, string>>> = {
  right: 'up',
  down: 'right',
  left: 'down',
  up: 'left',
};

/** Shares out input between the people who play. Someone alone gets all of it, from either side. */
export class Hands {
  /** Keys and sticks follow the window, and a game hears only of its own field. */
  turned = false;
  private readonly latches: readonly InputLatch[];
  /** A touch stays with the player on whose half it came down. */
  private readonly owners = new Map<number, InputLatch>();

  constructor(hasStick: boolean, people: 1 | 2 = 1) {
    this.latches = Array.from({ length: people }, () => new InputLatch(hasStick));
  }

  get leadingFingers(): Finger[] {
    return this.latches.flatMap((latch) => latch.leadingFinger ?? []);
  }

  pointerDown(id: number, at: Point, isMouse: boolean): void {
    const owner = this.latchOf(at.y < FIELD.height / 2 ? FAR : NEAR);
    this.owners.get(id)?.pointerUp(id);
    this.owners.set(id, owner);
    owner.pointerDown(id, at, isMouse);
  }

  /** Between two people, a mouse that only hovers is nobody's. */
  pointerMove(id: number, at: Point, isMouse: boolean): void {
    const owner = this.latches.length === 1 ? this.latches[0] : this.owners.get(id);
    owner?.pointerMove(id, at, isMouse);
  }

  pointerUp(id: number): void {
    this.owners.get(id)?.pointerUp(id);
    this.owners.delete(id);
  }

  press(name: string, side: Side = NEAR, by?: string): void {
    this.latchOf(side).press(this.inField(name), by);
  }

  release(name: string, side: Side = NEAR, by?: string): void {
    this.latchOf(side).release(this.inField(name), by);
  }

  lean(stick: Point, side: Side = NEAR): void {
    this.latchOf(side).lean(this.turned ? { x: stick.y, y: -stick.x } : stick);
  }

  releaseAll(): void {
    this.owners.clear();
    for (const latch of this.latches) latch.releaseAll();
  }

  take(): Input {
    const near = this.latches[NEAR].take();
    return this.latches.length === 1 ? near : { ...near, far: this.latches[FAR].take() };
  }

  private inField(name: string): string {
    return (this.turned && TURNED[name]) || name;
  }

  private latchOf(side: Side): InputLatch {
    return this.latches[side] ?? this.latches[NEAR];
  }
}
