import { place } from '../../art/shapes';
import type { Drawing } from '../../core/drawing';
import { FIELD } from '../game';
import type { Prop } from './prop';

const BAND_HEIGHT = FIELD.height / 2;
/** Bands overlap by a hair, so that no seam shows. */
const OVERLAP = 0.5;

/**
 * Joins still props, from the back to the front, into two bands that cover the field. Drawn one by
 * one, so many large shapes would not fit into the atlas together.
 */
export function mural(props: readonly Prop[]): Prop[] {
  return [0.5, 1.5].map((band) => {
    const x = FIELD.width / 2;
    const y = band * BAND_HEIGHT;
    const parts = props
      .filter((piece) => Math.abs(piece.y - y) < (BAND_HEIGHT + piece.drawing.height) / 2)
      .flatMap((piece) =>
        piece.drawing.parts.map((part) => ({
          ...part,
          d: place(part.d, piece.x - x, piece.y - y),
        })),
      );
    return { x, y, drawing: { width: FIELD.width, height: BAND_HEIGHT + OVERLAP, parts } };
  });
}

/** The same picture in a square box. Squares share the atlas's shelves; other shapes take one each. */
export function squared(drawing: Drawing): Drawing {
  const side = Math.max(drawing.width, drawing.height);
  return { ...drawing, width: side, height: side };
}
