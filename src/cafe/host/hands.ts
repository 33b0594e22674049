import type { Input } from '../../core/arcade-input';
import type { Point } from '../../core/geometry';
import { FAR, FIELD, NEAR, type Side } from '../game';
import { type Finger, InputLatch } from './input-latch';

/** Shares out input between the people who play. Someone alone gets all of it, from either side. */
export class Hands {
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
    this.latchOf(side).press(name, by);
  }

  release(name: string, side: Side = NEAR, by?: string): void {
    this.latchOf(side).release(name, by);
  }

  lean(stick: Point, side: Side = NEAR): void {
    this.latchOf(side).lean(stick);
  }

  releaseAll(): void {
    this.owners.clear();
    for (const latch of this.latches) latch.releaseAll();
  }

  take(): Input {
    const near = this.latches[NEAR].take();
    return this.latches.length === 1 ? near : { ...near, far: this.latches[FAR].take() };
  }

  private latchOf(side: Side): InputLatch {
    return this.latches[side] ?? this.latches[NEAR];
  }
}
