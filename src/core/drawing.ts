/** What a part's `text` is painted and measured in. */
export const TEXT_FONT = '700 20px Orbitron, system-ui, sans-serif';

/** One SVG path with its paint. Strokes have round caps and joins; the fill lies under them. */
export interface Part {
  readonly d: string;
  /** In place of the path, on the canvas only: a centred line in `TEXT_FONT`. */
  readonly text?: string;
  /** A CSS colour, as is `stroke`. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly opacity?: number;
}

/**
 * A vector picture whose origin is its centre, with y pointing down. The atlas caches pictures by
 * identity, so make each once and never change it.
 */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly parts: readonly Part[];
}
