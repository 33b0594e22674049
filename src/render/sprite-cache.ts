import type { Drawing } from '../core/drawing';
import { Shelves } from './shelves';

/** A place in the atlas, which one sprite after another may take. */
export interface Slot {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Its sprite's left, top, right and bottom, as shares of the atlas. */
  readonly region: Float32Array;
  /** The sizes of the drawing that it holds, among which it is listed. */
  sizes: (Slot | undefined)[];
  lastFrame: number;
}

/** Knows which drawing lies where in the atlas, and which should make way when it is full. */
export class SpriteCache {
  private readonly known = new WeakMap<Drawing, Slot['sizes']>();
  private readonly slots: Slot[] = [];
  private readonly shelves: Shelves;
  private frame = 0;

  constructor(side: number) {
    this.shelves = new Shelves(side);
  }

  beginFrame(): void {
    this.frame++;
  }

  find(drawing: Drawing, sizeClass: number): Slot | undefined {
    const slot = this.known.get(drawing)?.[sizeClass];
    if (slot) slot.lastFrame = this.frame;
    return slot;
  }

  /** Null when nothing that is large enough can make way. */
  reserve(drawing: Drawing, sizeClass: number, width: number, height: number): Slot | null {
    const slot = this.freshSlot(width, height) ?? this.spareSlot(width, height);
    if (!slot) return null;
    if (slot.sizes.includes(slot)) slot.sizes[slot.sizes.indexOf(slot)] = undefined;
    slot.sizes = this.known.get(drawing) ?? [];
    slot.sizes[sizeClass] = slot;
    slot.lastFrame = this.frame;
    this.known.set(drawing, slot.sizes);
    return slot;
  }

  private freshSlot(width: number, height: number): Slot | null {
    const corner = this.shelves.reserve(width, height);
    if (!corner) return null;
    const [left, top] = corner;
    const slot = { left, top, width, height, region: new Float32Array(4), sizes: [], lastFrame: 0 };
    this.slots.push(slot);
    return slot;
  }

  /**
   * The one that is smallest for the time that it has gone unused. What the last frame drew counts
   * as in use, since this one may not have come to it yet.
   */
  private spareSlot(width: number, height: number): Slot | null {
    const worth = (slot: Slot): number =>
      (slot.width * slot.height) / (this.frame - slot.lastFrame);
    const [spare] = this.slots
      .filter((slot) => slot.lastFrame < this.frame - 1)
      .filter((slot) => slot.width >= width && slot.height >= height)
      .sort((one, other) => worth(one) - worth(other));
    return spare ?? null;
  }
}
