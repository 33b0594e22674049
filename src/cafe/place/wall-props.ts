import { coatOf } from '../../art/coat';
import { CAT_COLORS } from '../../art/palette';
import { slab } from '../../art/patterns';
import { circle, ellipse, fill, line, place } from '../../art/shapes';
import { PAW_PATH } from '../../art/sprites';
import type { Part } from '../../core/drawing';
import { PASTEL, sweetColor } from './pastels';
import { arch, plant, prop, rect, solid, times } from './prop';
import { ROOM_SPOTS } from './spots';

const MOCHI = coatOf(CAT_COLORS.mochi);
const { cream, peach, rose, mint, lilac, butter, oak, walnut, plum, night } = PASTEL;

function bookRow(foot: number, count: number, first: number): Part[] {
  return times(count, (index) => {
    const x = 8 + index * 9.5;
    const height = 21 + (((index + first) * 5) % 7);
    return [
      solid(slab(x, foot - height, 9, height, 1), sweetColor(index + first)),
      line(`M${x + 3} ${foot - height + 6}L${x + 6} ${foot - height + 6}`, walnut, 1.2),
    ];
  });
}

export const BOOKCASE = prop(ROOM_SPOTS.books, [
  solid(slab(0, 0, 92, 112, 7), oak),
  ...times(3, (shelf) => fill(slab(5, 6 + shelf * 35, 82, 30, 3), plum)),
  ...bookRow(36, 8, 0),
  ...bookRow(71, 5, 3),
  ...plant(71, 71, 0.72, peach),
  ...bookRow(106, 8, 4),
]);

export const PANE = rect(122, 206, 118, 104);

export const WINDOW = prop(rect(108, 198, 146, 122), [
  fill(
    'M14 112L14 84 30 84 30 72 48 72 48 90 66 90 66 78 90 78 90 66 108 66 108 86 132 86 132 112Z',
    night,
  ),
  fill(slab(35, 77, 3, 4, 0) + slab(95, 72, 3, 4, 0) + slab(101, 80, 3, 4, 0), butter),
  fill('M100 18C84 18 84 42 101 41 92 37 92 23 100 18Z', cream),
  line(`${slab(14, 8, 118, 104)}M73 8L73 112M14 52L132 52`, cream, 3.5),
  solid('M4 3L42 3Q38 50 14 70 22 92 20 112L4 112Z', rose),
  solid('M142 3L104 3Q108 50 132 70 124 92 126 112L142 112Z', rose),
  line('M16 8Q16 44 9 64M28 8Q26 42 13 64M130 8Q130 44 137 64M118 8Q120 42 133 64', 0xd484a2, 1.4),
  line('M4 70L15 70M131 70L142 70', butter, 4),
  solid(slab(0, 0, 146, 5), oak),
  solid(slab(0, 112, 146, 8, 3), cream),
]);

export const CHALKBOARD = prop(ROOM_SPOTS.menu, [
  solid(slab(0, 0, 88, 102, 7), oak),
  solid(slab(5, 5, 78, 92, 4), 0x36484e),
  ...times(4, (row) => {
    const y = 40 + row * 14;
    return [
      fill(circle(16, y, 3.2), sweetColor(row)),
      line(
        `M25 ${y}Q29 ${y - 4} 33 ${y} 37 ${y + 3} 41 ${y} 45 ${y - 3} ${56 - row * 2} ${y}`,
        cream,
        1.3,
      ),
      fill(place(PAW_PATH, 70, y, 0.27), sweetColor(row)),
    ];
  }),
]);

export const JUKEBOX = prop(ROOM_SPOTS.jukebox, [
  solid(arch(2, 0, 80, 122), oak),
  line(arch(9, 7, 66, 112), rose, 6),
  line(arch(15, 13, 54, 106), butter, 3.5),
  solid(arch(20, 19, 44, 42), night),
  solid(slab(18, 64, 48, 12, 3), cream),
  ...times(5, (key) => fill(slab(22 + key * 8.4, 67, 6, 6, 1), sweetColor(key + 1))),
  solid(slab(21, 80, 42, 34, 6), plum),
  solid(slab(0, 117, 84, 9, 3), walnut),
]);

export const RECORD = prop(rect(36, 363, 32, 32), [
  fill(circle(16, 16, 16), 0x120d28),
  line(circle(16, 16, 15.5), lilac, 1),
  line('M6 12Q8 7 13 5M26 20Q24 25 19 27', cream, 1.2),
  fill(circle(16, 16, 6), rose),
  fill(circle(16, 16, 1.4), plum),
]);

export const COUNTER = prop(rect(108, 362, 252, 100), [
  solid(slab(5, 42, 241, 56), 0x86bdb0),
  ...times(4, (panel) => [
    line(slab(13 + panel * 58, 52, 50, 34, 5), 0x639a94, 1.6),
    fill(place(PAW_PATH, 38 + panel * 58, 69, 0.5), mint),
  ]),
  solid(slab(5, 93, 241, 7), walnut),
  solid(slab(0, 35, 250, 9, 4), cream),
  solid(slab(20, 16, 32, 15, 3), butter),
  solid(
    'M19 22Q18 12 26 12L46 12Q54 12 53 22 49 26 45 21 41 27 36 21 31 27 27 21 23 26 19 22Z',
    rose,
  ),
  solid(circle(36, 10, 3), 0xe8607e),
  fill('M12 31C10 -8 62 -8 60 31Z', cream, 0.2),
  line(`M12 31C10 -8 62 -8 60 31${circle(36, 0, 1.5)}`, cream, 1.2),
  solid(slab(9, 31, 54, 4), lilac),
]);

export const APRON = prop(rect(194, 374, 52, 28), [
  {
    ...line('M6 23Q4 0 26 0 48 0 46 23', MOCHI.neon, 1.5),
    ...fill('M6 23Q4 0 26 0 48 0 46 23', MOCHI.fur),
  },
  solid(slab(15, 10, 22, 13, 3), peach),
  ...times(2, (paw) => [
    fill(ellipse(8 + paw * 36, 23, 7, 4.5), MOCHI.fur),
    line(ellipse(8 + paw * 36, 23, 7, 4.5), MOCHI.neon, 1.5),
  ]),
]);

export const MACHINE = prop(ROOM_SPOTS.machine, [
  ...times(3, (cup) => solid(slab(17 + cup * 18, 2, 14, 11, 4), sweetColor(cup * 2))),
  solid(slab(10, 30, 64, 44), walnut),
  line('M74 36L82 44 82 62', cream, 2.4),
  solid(slab(4, 12, 76, 28, 9), rose),
  solid(circle(20, 26, 8), cream),
  line('M20 26L24 21', plum, 1.4),
  ...times(3, (knob) => solid(circle(42 + knob * 13, 26, 4), sweetColor(knob * 2))),
  line('M34 43L16 46', plum, 4),
  solid('M32 40L52 40 49 48 35 48Z', cream),
  solid(slab(4, 70, 76, 8, 3), rose),
]);

export const LAMP = prop(rect(130, 321, 28, 28), [
  line('M14 -2L14 10', plum, 1.5),
  fill(circle(14, 23, 4.5), cream),
  solid('M0 22Q2 8 14 8 26 8 28 22Z', butter),
]);
