/** A shelf is opened this much taller than its first sprite, so that similar ones can share it. */
const HEADROOM = 1.15;
/** While there is room for new shelves, none takes a sprite under this share of its height. */
const SNUG = 0.6;

/** Packs rectangles into a square, in rows. */
export class Shelves {
  private readonly rows: { top: number; height: number; used: number }[] = [];
  private bottom = 0;

  constructor(private readonly side: number) {}

  /** The rectangle's top left corner, or null if there is no room. */
  reserve(width: number, height: number): [left: number, top: number] | null {
    const [tightest] = this.rows
      .filter((row) => row.height >= height && row.used + width <= this.side)
      .sort((a, b) => a.height - b.height);
    const snug = tightest && height >= tightest.height * SNUG;
    const row = snug ? tightest : (this.open(height) ?? tightest);
    if (!row) return null;
    row.used += width;
    return [row.used - width, row.top];
  }

  private open(least: number): Shelves['rows'][number] | null {
    const height = Math.min(Math.ceil(least * HEADROOM), this.side - this.bottom);
    if (height < least) return null;
    const row = { top: this.bottom, height, used: 0 };
    this.bottom += height;
    this.rows.push(row);
    return row;
  }
}
