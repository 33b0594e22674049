import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { centreInView, paintLabel } from '../../../engine/labels';
import { COLORS, KIND_COLORS } from './colors';
import { EFFECTS, isBad } from './kinds';
import { fallingThings, type Semester } from './state';
import { FRAMES } from './thing-drawings';
import { THING_SIZE } from './tuning';
import { WORDS } from './words';

const TAG = { height: 15, rise: 37, fromY: 76 } as const;
const FRAME_SCALES = { good: 1, trade: 1.2, bad: 1.16 } as const;

const FRAME = createLook({ shape: 'sprite', layer: Layer.floor });
const TRAIL = createLook({ shape: 'light', layer: Layer.floor, additive: 1, alpha: 0.34 });

/** Good things rock gently and bad ones rattle. */
export function animateThings(state: Semester): void {
  const { Look, Position, time, calm } = state.world;
  for (const entity of fallingThings(state)) {
    const [rate, swing] = isBad(state.Thing[entity].kind) ? [22, 0.11] : [3, 0.22];
    Look[entity].angle = calm ? 0 : Math.sin(time * rate + Position.x[entity]) * swing;
  }
}

/** What surrounds each thing's own picture: its trail, its frame and its name. */
export function paintThings(state: Semester, list: DrawList): void {
  const { Position, time } = state.world;
  for (const entity of fallingThings(state)) {
    const { kind, tagged } = state.Thing[entity];
    const { nature } = EFFECTS[kind];
    const [x, y] = [Position.x[entity], Position.y[entity]];
    const color = isBad(kind) ? COLORS.danger : KIND_COLORS[kind];
    list.add(TRAIL, x, y - 22, THING_SIZE * 1.2, THING_SIZE * 2.6).color = color;

    const frame = list.add(FRAME, x, y, THING_SIZE * FRAME_SCALES[nature]);
    frame.drawing = FRAMES[nature];
    frame.color = color;
    if (isBad(kind)) frame.angle = time * 1.6;

    const tag = WORDS.tags[kind];
    if (!tagged || !tag || y < TAG.fromY) continue;
    const tagX = centreInView(state.world, tag, x, TAG.height);
    paintLabel(list, tag, tagX, y - TAG.rise, TAG.height);
  }
}
