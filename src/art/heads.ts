import type { CatId } from '../core/cats';
import { WHITE } from '../core/color';
import type { Part } from '../core/drawing';
import { BLUSH, INK, RED, type Coat } from './coat';
import { GOLD } from './palette';
import {
  circle,
  fill,
  hot,
  line,
  mirror,
  pair,
  place,
  star,
  symmetric,
  tube,
  turn,
} from './shapes';

/** Every head leaves room for the same face: eyes at (±33, 8), a nose at (0, 29). */
export interface Head {
  /** The right half, from crown to chin. */
  readonly skull: string;
  /** The right ear, with the origin at the root it swivels on. */
  readonly ear: string;
  readonly leftEar?: string;
  /** The right whiskers. */
  readonly whiskers?: string;
  /** Everything that lies over the fur and under the face. */
  readonly markings: (coat: Coat) => Part[];
  readonly scale?: number;
  /** How far each pupil drifts outwards. */
  readonly wallEye?: number;
}

const POINTED_EAR = 'M-24 -12Q-8 -40 18 -50 30 -20 22 16Z';
const STUBBY_EAR = 'M-24 -12Q-8 -38 12 -44 20 -46 22 -36 27 -12 22 16Z';
const WHISKERS = 'M66 30Q82 24 96 25M66 40Q82 39 95 44M63 50Q76 53 87 61';
const CARAMEL = 0xe8892b;
const SILVER = 0xb4b8d8;

export const HEADS: Record<CatId, Head> = {
  mochi: {
    skull: 'M0 -52Q62 -52 69 0 84 18 80 40 73 76 0 76',
    ear: STUBBY_EAR,
    markings: ({ neon }) => [
      ...tube('M0 -56Q-8 -72 2 -79 13 -84 15 -73M-3 -56Q-10 -64 -17 -65', neon),
      ...tube(circle(0, 85, 9), GOLD, 4, GOLD),
      line('M0 86L0 93', INK, 3),
    ],
  },
  biscuit: {
    skull: 'M0 -52Q60 -52 68 0 72 14 83 22 78 28 74 30 76 38 80 44 50 76 0 76',
    ear: POINTED_EAR,
    markings: ({ neon, patch }) => [
      fill('M-6 -53L0 -20 6 -53' + pair('M12 -52L17 -29 24 -50M69 -2L55 6 72 9'), neon),
      ...tube(
        place(turn(pair('M0 0Q12 -17 24 -15 30 0 24 15 12 17 0 0'), 28), 50, -46),
        neon,
        5,
        patch,
      ),
      ...tube(circle(50, -46, 5), neon, 5, WHITE),
    ],
  },
  pudding: {
    skull: 'M0 -56Q70 -56 76 14 80 76 0 76',
    ear: STUBBY_EAR,
    leftEar: 'M-22 -14Q-6 -40 18 -48 38 -46 44 -26L26 -26 24 18Z',
    whiskers: 'M68 34L92 30M67 46L89 52',
    markings: ({ neon }) => [
      fill(
        'M-54 -38Q0 -76 54 -38 46 -24 36 -33 26 -40 20 -28 10 -14 2 -28 -6 -40 -16 -32 -26 -22 -34 -34 -44 -28 -54 -38',
        CARAMEL,
      ),
      ...tube('M2 -78Q4 -90 15 -94', neon, 4),
      ...tube(circle(0, -68, 11), RED, 4, RED),
      line(circle(-4, -71, 1), WHITE, 4),
    ],
    scale: 0.86,
    wallEye: 3,
  },
  pickle: {
    skull: 'M0 -48Q56 -48 66 -4 72 14 86 24 62 60 22 74 10 79 0 79',
    ear: POINTED_EAR,
    leftEar: 'M-24 -12Q-8 -40 18 -50L23 -36 4 -22 26 -16 22 16Z',
    whiskers: 'M62 42L78 36 84 44 96 38M56 52L72 54 76 62 90 62',
    markings: ({ neon }) => [
      ...tube(symmetric('M0 -10Q40 -32 72 -20 72 32 38 35 16 35 0 18'), neon, 4, INK),
      line('M-8 -48L-3 -34M7 -48L9 -38', neon, 4),
    ],
  },
  mango: {
    skull:
      'M0 -72L10 -56 24 -64 30 -50 58 -38 78 -34 72 -16 90 -4 78 10 91 28 75 36 83 58 62 58 60 78 40 72 28 88 14 78 0 90',
    ear: STUBBY_EAR,
    whiskers: 'M56 36L74 33M54 46L70 49',
    markings: ({ neon }) =>
      [35, -35].flatMap((angle) => {
        const strip = place(turn('M-14 0L14 0', angle), -12, -37);
        return [line(strip, neon, 13), line(strip, hot(neon), 9)];
      }),
  },
  nova: {
    skull: 'M0 -46Q58 -46 66 4 68 40 30 66 14 78 0 78',
    ear: 'M-30 -8Q-14 -46 24 -55 40 -10 18 30Z',
    whiskers: 'M60 36Q84 34 96 18M56 45Q82 50 96 38',
    markings: ({ neon }) => [
      ...tube(place(star(5, 13, 6), 0, -28), GOLD, 3, GOLD),
      fill(pair(circle(20, -30, 3) + circle(31, -28, 2)), neon),
    ],
  },
  sensei: {
    skull: 'M0 -54Q62 -54 68 0 70 26 78 44 50 72 0 72',
    ear: POINTED_EAR,
    whiskers: 'M42 40Q70 42 64 92',
    markings: () => [
      fill(symmetric('M0 68Q12 68 22 63 22 86 0 99'), SILVER),
      fill(symmetric('M0 -48Q34 -48 58 -40 66 -32 68 -22 34 -31 0 -31'), RED),
      fill('M-64 -32Q-80 -56 -98 -50 -88 -32 -64 -32 -90 -34 -98 -14 -76 -12 -64 -32', RED),
      fill(circle(0, -40, 6), WHITE),
      fill(pair('M16 -25Q74 -44 90 28 68 -24 18 -17'), SILVER),
    ],
  },
  comet: {
    skull: 'M0 -54Q70 -54 71 14 72 75 0 75',
    ear: POINTED_EAR,
    whiskers: 'M60 44L90 50M56 53L80 66',
    markings: ({ neon, patch }) => [
      ...tube('M0 -58L-7 -65 7 -71 0 -79', neon, 4),
      ...tube(circle(0, -87, 7), GOLD, 4, GOLD),
      ...tube(pair('M73 -12Q92 -10 92 10 92 30 73 32Z'), neon, 5, patch),
      line('M-62 -28Q0 -50 62 -28', neon, 8),
      ...tube(pair(circle(18, -40, 14)), GOLD, 5, patch),
      line('M12 -39L19 -46M-24 -39L-17 -46', WHITE, 3),
    ],
  },
};

/** Draws the head with its left and right ears swivelled outwards by the given degrees. */
export function drawHead(
  head: Head,
  coat: Coat,
  [leftDroop, rightDroop]: readonly [number, number],
): Part[] {
  const ears = (size: number): string =>
    place(turn(head.ear, rightDroop), 44, -35, size) +
    mirror(place(turn(head.leftEar ?? head.ear, leftDroop), 44, -35, size));
  const skull = symmetric(head.skull);
  const outline = ears(1) + skull;
  return [
    // The fills hide the inner half of these strokes, which leaves one tube around ears and skull.
    line(outline, coat.neon, 13),
    line(outline, hot(coat.neon), 9),
    line(outline, coat.neon, 4),
    fill(ears(1), coat.fur),
    fill(ears(0.72), BLUSH, 0.6),
    fill(skull, coat.fur),
    ...tube(pair(head.whiskers ?? WHISKERS), coat.neon, 3.5),
    ...head.markings(coat),
  ];
}
