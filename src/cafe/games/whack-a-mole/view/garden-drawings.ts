import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { circle, ellipse, fill, line, pair, place, tube, turn } from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import type { Color } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { COLORS } from './drawings';

const { soil, earth, stem, leaf, hedge, wood, fence, moon } = COLORS;

export const HOLE: Drawing = {
  width: 96,
  height: 52,
  parts: [
    fill(ellipse(0, 1, 42, 20), soil),
    line('M-43 5Q-46 -6 -35 -10Q-30 -19 -17 -17Q-7 -23 5 -19Q20 -22 27 -14Q43 -13 43 5', earth, 2),
    fill(ellipse(0, 0, 33, 13), 0x020108),
    line(ellipse(0, 0, 33, 13), fence, 1.4),
  ],
};

const LIP_EDGE = 'M-43 5Q-47 15 -34 17Q-28 25 -15 22Q0 27 14 22Q28 25 34 17Q47 15 43 5';

/** The near side of a hole, which hides the foot of what stands in it. */
export const LIP: Drawing = {
  ...HOLE,
  parts: [
    fill(`${LIP_EDGE}L34 0C28 14 -28 14 -34 0Z`, soil),
    line(LIP_EDGE, earth, 2),
    ...tube('M-34 0C-28 14 28 14 34 0', earth, 2.6),
    fill(circle(-27, 15, 1.8) + circle(-19, 17, 1.2) + circle(24, 16, 1.6), earth),
  ],
};

export const HEAP: Drawing = {
  width: 84,
  height: 50,
  parts: [
    ...tube('M-29 19Q-30 4 -19 2Q-16 -10 -4 -7Q8 -14 15 -2Q29 0 29 19Z', COLORS.amber, 2.2, soil),
    line('M-3 -6L1 1L-4 7M1 1L9 5M-16 6L-12 11', COLORS.amber, 1.4),
    line(pair('M30 -3L37 -9M19 -12L23 -20'), COLORS.amber, 2),
    fill(circle(-7, -17, 2.4) + circle(6, -21, 1.8), earth),
  ],
};

export const MOON: Drawing = {
  width: 76,
  height: 76,
  parts: tube('M6 -32C-42 -34 -44 34 2 33Q22 32 31 15C-2 28 -22 -10 6 -32Z', moon, 2.6, 0x6b5c58),
};

const PICKETS = [-45, -15, 15, 45]
  .map((x) => place('M-10 30L-10 -17L0 -28L10 -17L10 30Z', x, 0))
  .join('');

export const FENCE: Drawing = {
  width: 120,
  height: 64,
  parts: [
    line('M-60 -4L60 -4M-60 18L60 18', 0x2b2070, 6),
    fill(PICKETS, wood),
    line(PICKETS, fence, 1.5),
  ],
};

const CANOPY =
  'M-34 18C-56 12 -50 -16 -33 -16C-36 -42 -8 -50 2 -37C20 -50 42 -32 34 -14C56 -10 52 20 30 20Q0 32 -34 18Z';

export const TREE: Drawing = {
  width: 110,
  height: 130,
  parts: [
    line('M0 60L0 10', 0x2b2070, 9),
    fill(CANOPY, hedge),
    line(`${CANOPY}M-28 -2Q-21 6 -13 0M4 -20Q12 -13 20 -20M10 8Q18 14 25 6`, stem, 1.8),
    fill(circle(-14, -24, 2.6) + circle(28, -4, 2.6) + circle(-4, 11, 2.6), COLORS.pink),
  ],
};

const WALLS = 'M-62 70L-62 -8L62 -8L62 70ZM30 -40L30 -62L46 -62L46 -28Z';
const ROOF = 'M-76 -4Q-30 -26 0 -62Q30 -26 76 -4Z';
const PANES = pair('M18 6L46 6L46 34L18 34Z') + circle(0, -26, 9);

export const COTTAGE: Drawing = {
  width: 160,
  height: 144,
  parts: [
    fill(WALLS, wood),
    line(WALLS, fence, 1.5),
    fill(ROOF, soil),
    line(ROOF, earth, 1.8),
    fill(PANES, 0x9a6a30),
    line(pair('M32 6L32 34M18 20L46 20M0 -35L0 -17M0 -26L9 -26'), wood, 2),
  ],
};

const SHRUBS = 'M-62 16Q-60 -8 -42 -2Q-32 -18 -14 -5Q0 -17 14 -4Q32 -19 43 -2Q60 -8 62 16';

export const HEDGE: Drawing = {
  width: 128,
  height: 36,
  parts: [fill(SHRUBS, hedge), line(SHRUBS, stem, 1.8)],
};

export const TUFT: Drawing = {
  width: 24,
  height: 18,
  parts: [line('M-3 7Q-4 0 -10 -3M0 7Q-1 -2 2 -7M3 7Q5 1 10 0', stem, 1.6)],
};

const FRONDS = [-52, -24, 4, 32, 60]
  .map((degrees) => place(turn('M0 0Q-13 -30 0 -52Q13 -30 0 0L0 -38', degrees), 0, 28))
  .join('');

export const FERN: Drawing = {
  width: 100,
  height: 60,
  parts: [fill(FRONDS, hedge), line(FRONDS, stem, 1.5)],
};

function drawFlower(color: Color): Drawing {
  const petals = [0, 72, 144, 216, 288].map((degrees) => turn(ellipse(0, -6, 3.2, 4.4), degrees));
  const head = place(petals.join(''), 0, -8);
  return {
    width: 26,
    height: 42,
    parts: [
      line('M0 19Q2 8 0 -2M1 13Q7 11 8 6', leaf, 1.5),
      fill(head, wood),
      line(head, color, 1.6),
      fill(circle(0, -8, 2.4), GOLD),
    ],
  };
}

export const FLOWERS = [COLORS.pink, COLORS.ice, COLORS.lilac].map(drawFlower);

export const CAT_PAW: Drawing = {
  width: 30,
  height: 30,
  parts: [
    ...tube(ellipse(0, 0, 12, 11.5), CAT_COLORS.mochi, 2.4, 0x131c48),
    fill(place(PAW_PATH, 0, 0, 0.5), COLORS.pink),
  ],
};
