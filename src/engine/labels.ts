import type { Color } from '../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import type { Point } from '../core/geometry';
import { emit, type ParticleStyle } from './particles';
import type { World } from './world';

const LINE_HEIGHT = 28;
const WIDEST_LETTER = 21;
/** As a share of the line's height. */
const DIGIT_SPACING = 0.61;
const MOST_REMEMBERED = 300;

const LABEL = createLook({ shape: 'sprite', layer: Layer.front });
const POP: ParticleStyle = {
  look: LABEL,
  life: 0.9,
  growth: 1.15,
  spin: 0,
  drag: 2,
  gravity: -110,
};

const STILL_POP: ParticleStyle = { ...POP, growth: 1, gravity: 0, always: true };

const drawings = new Map<string, Drawing>();

/** White lettering with a dark edge. Each new text costs an upload, so it suits no running clock. */
function labelDrawing(text: string): Drawing {
  if (drawings.size > MOST_REMEMBERED) drawings.clear();
  let drawing = drawings.get(text);
  if (!drawing) {
    const parts = [{ d: '', text, fill: '#fff', stroke: '#0b0722', strokeWidth: 5 }];
    drawing = { width: (text.length + 0.5) * WIDEST_LETTER, height: LINE_HEIGHT, parts };
    drawings.set(text, drawing);
  }
  return drawing;
}

/** Centred on `x` and `y`, in a line `height` high. */
export function paintLabel(
  list: DrawList,
  text: string,
  x: number,
  y: number,
  height: number,
): Mark {
  const drawing = labelDrawing(text);
  const mark = list.add(LABEL, x, y, (height * drawing.width) / drawing.height, height);
  mark.drawing = drawing;
  return mark;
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
  for (let index = 0; index < digits.length; index++) {
    const across = (index - (digits.length - 1) / 2) * height * DIGIT_SPACING;
    paintLabel(list, digits[index], x + across, y, height).color = color;
  }
}

/** Words or points that float up and fade; under reduced motion they only fade. */
export function popLabel(
  world: World,
  text: string,
  at: Point,
  color: Color,
  height: number = 22,
  angle: number = 0,
): void {
  const drawing = labelDrawing(text);
  const size = (height * drawing.width) / drawing.height;
  const entity = emit(world, world.calm ? STILL_POP : POP, { x: at.x, y: at.y, color, size });
  if (entity === null) return;
  world.Look[entity].drawing = drawing;
  world.Look[entity].angle = angle;
  world.Particle[entity].gravity *= Math.cos(angle);
}
