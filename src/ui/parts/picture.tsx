import type { JSX } from 'preact';
import { catLayers, type Mood } from '../../art/cat';
import { CAT_COLORS } from '../../art/palette';
import type { CatId } from '../../core/cats';
import { cssColor } from '../../core/color';
import type { Drawing } from '../../core/drawing';

/** The style that gives an element and its children a cat's colour. */
export function tintOf(cat: CatId): Record<string, string> {
  return { '--tint': cssColor(CAT_COLORS[cat]) };
}

interface PictureProps {
  /** Drawings of one size, from the back to the front. */
  readonly layers: readonly Drawing[];
  readonly style?: Record<string, string>;
}

export function Picture({ layers, style }: PictureProps): JSX.Element {
  const { width, height } = layers[0];
  const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return (
    <svg class="picture" viewBox={box} style={style} aria-hidden="true">
      {layers.map((layer) => (
        <Paths drawing={layer} />
      ))}
    </svg>
  );
}

export function Paths({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  return (
    <>
      {drawing.parts.map(({ d, fill = 'none', stroke, strokeWidth, opacity }) => (
        <path d={d} fill={fill} stroke={stroke} stroke-width={strokeWidth} opacity={opacity} />
      ))}
    </>
  );
}

/** A still cat, for panels that cover the canvas. */
export function CatPicture({
  cat,
  mood,
}: {
  readonly cat: CatId;
  readonly mood: Mood;
}): JSX.Element {
  const { back, pupils, front } = catLayers(cat, mood, false);
  return <Picture layers={[back, pupils, front]} style={tintOf(cat)} />;
}
