import { GOLD } from '../../../../art/palette';
import { around, square } from '../../../../art/patterns';
import { arc, circle, fill, line, pair, place, star, tube, turn } from '../../../../art/shapes';
import { WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing, Part } from '../../../../core/drawing';
import { clamp } from '../../../../core/geometry';
import { paintSprite, tint } from '../../../../engine/brush';
import { EFFECTS, type Kind } from '../rules/kinds';
import { fallingThings, type Semester } from '../rules/state';
import { COLORS, KIND_COLORS } from './drawings';

/** Things swell into being over these heights, so that a tall window shows no more of them. */
const ARRIVAL = { from: -40, to: -6 };
const FRAME_SCALES = { good: 0.81, trade: 0.98, bad: 0.94 } as const;
const TRAIL = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });

const ZED = 'M-4 -4L4 -4 -4 4 4 4';
const SCOWL = pair('M9 -6L2 -2') + 'M-5 9Q0 4 5 9';
const SCOWLING_EYES = pair(circle(5.5, 1, 1.9));
const GERM_SPINES = turn(around('M0 -14L0 -19' + circle(0, -20, 1.4), 8), 22);

function icon(...parts: (Part | Part[])[]): Drawing {
  return square(64, parts.flat());
}

const ICONS: Record<Kind, Drawing> = {
  sleep: icon(
    tube('M-5 -18C-25 -12 -23 17 -2 18Q11 19 17 8C0 14 -11 -3 -5 -18Z', COLORS.health, 3, 0x14705c),
    line(place(ZED, 4, -2) + place(ZED, 13, -12, 0.75), WHITE, 2.2),
  ),
  yarn: icon(
    tube(circle(-1, -2, 16), COLORS.joy, 3, 0x6b1a5c),
    line('M-13 -12Q2 -8 9 10M-7 -17Q7 -12 13 4M-17 -5Q-3 -2 2 13', COLORS.joy, 2),
    line('M-16 3L-10 -2M-12 9L-5 2M-6 13L-1 7', COLORS.joy, 2),
    line('M2 14Q3 22 10 18 15 13 19 16', COLORS.joy, 2.4),
  ),
  pizza: icon(
    tube('M-15 -12Q0 -19 15 -12L0 22Z', KIND_COLORS.pizza, 2.6, 0xd99a2b),
    line('M-15 -13Q0 -21 15 -13', 0xc9631f, 6),
    fill(circle(-5, -6, 3.6) + circle(5.5, -3, 3.2) + circle(-0.5, 7, 3.2), 0xc4122f),
  ),
  book: icon(
    tube(pair('M0 -9Q9 -16 19 -12L19 11Q9 8 0 14Z'), COLORS.shield, 3, 0x1b3a80),
    line(pair('M5 -5Q10 -8 14 -7M5 1Q10 -2 14 -1M5 6Q10 3 14 4'), 0xcfe4ff, 1.4),
  ),
  ace: icon(tube('M-17 13L-7 -14 3 13M-13 5L-1 5M12 -11L12 1M6 -5L18 -5', GOLD, 4.5)),
  coffee: icon(
    line('M10 -2Q19 -3 18 3 17 9 9 8', KIND_COLORS.coffee, 2.8),
    tube('M-13 -5L11 -5Q11 14 -1 14 -13 14 -13 -5Z', KIND_COLORS.coffee, 3, 0x6b3a1c),
    line('M-5 -10Q-9 -13 -5 -16 -3 -18 -4 -20M3 -10Q-1 -13 3 -16 5 -18 4 -20', WHITE, 1.8),
  ),
  deadline: icon(
    tube(pair(place(turn(`${arc(7, 6, 180, 360)}Z`, 38), 11, -13)), GOLD, 2, 0xb07c14),
    line(pair('M9 14L13 19'), GOLD, 3),
    tube(circle(0, 2, 14.5), COLORS.danger, 3.4, 0xd9ccd6),
    line('M0 -7L0 2 7 6', COLORS.ink, 2.8),
    line('M-10 2L-8 2M0 12L0 10M10 2L8 2', COLORS.ink, 1.5),
  ),
  germ: icon(
    line(GERM_SPINES, KIND_COLORS.germ, 2.6),
    tube(circle(0, 0, 14), KIND_COLORS.germ, 2.6, 0x2f5c0a),
    line(place(SCOWL, 0, -1), WHITE, 2),
    fill(SCOWLING_EYES, WHITE),
  ),
  fail: icon(
    fill('M-13 -17L6 -17 13 -10 13 17 -13 17Z', 0xd9ccd6),
    fill('M6 -17L6 -10 13 -10Z', 0x8a7890),
    line('M-5 11L-5 -8 5 -8M-5 1L3 1', 0xc4002b, 4.4),
  ),
};

/** A thing's nature is told by the shape around it. White, so that each kind can tint it. */
const FRAMES = {
  good: icon(
    fill(circle(0, 0, 29), 0x141430, 0.88),
    line(circle(0, 0, 29), WHITE, 1.7),
    line(arc(25, 25, 205, 245), WHITE, 1.5),
  ),
  trade: icon(
    fill('M0 -30L30 0 0 30 -30 0Z', 0x141430, 0.88),
    line('M0 -30L30 0 0 30 -30 0Z', WHITE, 1.7),
  ),
  bad: icon(fill(star(11, 30.5, 21), 0x481c28), line(star(11, 30.5, 21), WHITE, 2)),
};

/** Good things rock gently and bad ones rattle. They lie over the notes, which must hide none. */
export function paintThings(state: Semester, list: DrawList): void {
  const { time, calm } = state.world;
  for (const { kind, x, y } of fallingThings(state)) {
    const { nature } = EFFECTS[kind];
    const grown = clamp((y - ARRIVAL.from) / (ARRIVAL.to - ARRIVAL.from), 0, 1);
    const color = nature === 'bad' ? COLORS.danger : KIND_COLORS[kind];
    const [rate, swing, spin] = nature === 'bad' ? [22, 0.11, 1.6] : [3, 0.22, 0];
    if (grown === 0) continue;
    tint(list.add(TRAIL, x, y - 22, 62 * grown, 135 * grown), color, 0.34);
    const frame = paintSprite(list, FRAMES[nature], x, y, Layer.veil, FRAME_SCALES[nature] * grown);
    tint(frame, color).angle = time * spin;
    const icon = paintSprite(list, ICONS[kind], x, y, Layer.veil, FRAME_SCALES.good * grown);
    icon.angle = calm ? 0 : Math.sin(time * rate + x) * swing;
  }
}
