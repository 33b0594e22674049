import type { Color } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import { clamp, type Point } from '../../../core/geometry';
import { labelDrawing } from '../../../engine/labels';
import { emit, type ParticleStyle } from '../../../engine/particles';
import { facing } from '../../duel';
import { FIELD, type Side } from '../../game';
import type { Match } from './state';

const LABEL_MARGIN = 70;
const WORD_HEIGHT = 21;
const WORD_LIFT = 38;

const WORD: ParticleStyle = {
  look: createLook({ shape: 'sprite', layer: Layer.front }),
  life: 0.9,
  growth: 1.15,
  spin: 0,
  drag: 2,
  gravity: -110,
};

/** A word floats up from a place, as that side sees it, and is never cut off by an edge. */
export function say(
  { world, seating }: Match,
  text: string,
  at: Point,
  color: Color,
  side: Side,
): void {
  const angle = facing(side, seating);
  const x = clamp(at.x, LABEL_MARGIN, FIELD.width - LABEL_MARGIN);
  const drawing = labelDrawing(text);
  const way = Math.cos(angle);
  const style = { ...WORD, look: { ...WORD.look, drawing }, gravity: WORD.gravity * way };
  const size = (WORD_HEIGHT * drawing.width) / drawing.height;
  const entity = emit(world, style, { x, y: at.y - WORD_LIFT * way, color, size });
  if (entity !== null) world.Look[entity].angle = angle;
}
