import type { Color } from '../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import { clamp, type Point } from '../core/geometry';
import type { Message } from '../core/message';
import { FIELD } from './field';
import { emit, type ParticleStyle } from './particles';
import { drawingOfMessage, drawingOfText, TEXT_PADDING } from './typesetter';
import type { World } from './world';

/** Keeps the outlines of neighbouring digits apart. */
const DIGIT_GAP = 1.5;

/** The line whose letters are 11 px, at the usual text size. */
const LEAST_LINE_PIXELS = 15.4;

const LABEL = createLook({ shape: 'sprite', layer: Layer.front });
export const POP_GROWTH = 1.15;
const POP: ParticleStyle = {
  look: LABEL,
  life: 0.9,
  growth: POP_GROWTH,
  spin: 0,
  drag: 2,
  gravity: -110,
};

const STILL_POP: ParticleStyle = { ...POP, growth: 1, gravity: 0, always: true };

/** The height at which a line is shown: it follows the text size, and is never too small to read. */
export function lineHeight({ zoom, textScale }: DrawList, height: number): number {
  return Math.max(height, zoom > 0 ? LEAST_LINE_PIXELS / zoom : 0) * textScale;
}

function fittedWidth(list: DrawList, drawing: Drawing, height: number, room: number): number {
  return Math.min(room, (lineHeight(list, height) * drawing.width) / drawing.height);
}

function addLine(list: DrawList, drawing: Drawing, x: number, y: number, width: number): Mark {
  const mark = list.add(LABEL, x, y, width, (width * drawing.height) / drawing.width);
  mark.drawing = drawing;
  return mark;
}

/** Centred on `x` and `y`, in a line `height` high, or smaller if it would be wider than `room`. */
export function paintLabel(
  list: DrawList,
  words: Message,
  x: number,
  y: number,
  height: number,
  room: number = FIELD.width,
): Mark {
  const drawing = drawingOfMessage(words);
  return addLine(list, drawing, x, y, fittedWidth(list, drawing, height, room));
}

/** For what no language changes: a bare figure, or the letter on a key. */
export function paintSymbol(
  list: DrawList,
  symbol: string,
  x: number,
  y: number,
  height: number,
): Mark {
  const drawing = drawingOfText(symbol);
  return addLine(list, drawing, x, y, fittedWidth(list, drawing, height, FIELD.width));
}

/** Digit by digit, so that a running figure costs no uploads. */
export function paintNumber(
  list: DrawList,
  value: number,
  { x, y }: Point,
  height: number,
  color: Color,
): void {
  const digits = String(value);
  // Every digit has a zero's room, lest the figure jitter as it runs.
  const zero = drawingOfText('0');
  const spacing =
    ((zero.width - TEXT_PADDING + DIGIT_GAP) * lineHeight(list, height)) / zero.height;
  for (let index = 0; index < digits.length; index++) {
    const across = (index - (digits.length - 1) / 2) * spacing;
    paintSymbol(list, digits[index], x + across, y, height).color = color;
  }
}

/** The nearest place to `x` at which the field's sides do not cut off a label. */
export function centreInView(world: World, words: Message, x: number, height: number): number {
  const half = fittedWidth(world.drawList, drawingOfMessage(words), height, FIELD.width) / 2;
  const left = world.camera.scroll.x;
  return clamp(x, left + half, left + FIELD.width - half);
}

/** Words or points that float up and fade; under reduced motion they only fade. */
export function popLabel(
  world: World,
  words: Message,
  at: Point,
  color: Color,
  height: number = 22,
): void {
  const drawing = drawingOfMessage(words);
  const size = fittedWidth(world.drawList, drawing, height, FIELD.width / POP_GROWTH);
  const entity = emit(world, world.calm ? STILL_POP : POP, { x: at.x, y: at.y, color, size });
  if (entity !== null) world.Look[entity].drawing = drawing;
}
