import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { circle, fill, hot, line, place, star, symmetric, tube } from '../../../../art/shapes';
import { HEART_PATH, PAW_PATH, SPARKLE_PATH } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import type { PowerKind, ShotKind } from '../rules/tuning';

export const CYAN: Color = CAT_COLORS.mochi;
export const FLAME: Color = 0xff8ad8;
export const SHOT_COLORS: Record<ShotKind, Color> = {
  dart: 0xff2b36,
  saw: 0x35f04a,
  seeker: 0x2f6bff,
};

const INK: Color = 0x0b0722;

/** The origin is the cockpit, which is all that a projectile can hit. */
export const SHIP_DRAWING: Drawing = {
  width: 72,
  height: 84,
  parts: [
    ...tube('M-7 18L-5 26 5 26 7 18Z', FLAME, 1.8, INK),
    ...tube(symmetric('M0 -39L33 24 12 20 0 21'), 0xc9b8ff, 2.2, 0x3a2488),
    fill('M21 10L27 20 17 18ZM-21 10L-27 20 -17 18Z', FLAME),
    fill('M0 -30L4.5 -21 -4.5 -21Z', FLAME),
    fill(circle(0, 1, 17), INK),
  ],
};

/** Projectiles point to the right. */
export const SHOT_DRAWINGS: Record<ShotKind, Drawing> = {
  dart: {
    width: 44,
    height: 24,
    parts: [
      fill('M-3 -3L-21 0 -3 3Z', SHOT_COLORS.dart),
      fill('M14 0L-10 -8 -4 0 -10 8Z', 0xb00c22),
      line('M14 0L-10 -8 -4 0 -10 8Z', SHOT_COLORS.dart, 2.6),
      line('M10 0L-2 0', hot(SHOT_COLORS.dart), 1.8),
    ],
  },
  saw: {
    width: 34,
    height: 34,
    parts: [
      fill(star(7, 14, 8), 0x06350f),
      line(star(7, 14, 8), SHOT_COLORS.saw, 2),
      ...tube(circle(0, 0, 3), SHOT_COLORS.saw, 1.8),
    ],
  },
  seeker: {
    width: 52,
    height: 36,
    parts: [
      line('M-7 -7Q-13 -12 -17 -8 -20 -5 -23 -9', SHOT_COLORS.seeker, 2.4),
      line('M-7 7Q-13 12 -17 8 -20 5 -23 9', SHOT_COLORS.seeker, 2.4),
      line('M-7 0Q-12 -3 -16 0 -20 3 -24 0', SHOT_COLORS.seeker, 2.4),
      ...tube('M-7 -13C19 -15 19 15 -7 13Q-3 0 -7 -13Z', SHOT_COLORS.seeker, 3.2, 0x0c2290),
      fill(circle(3, 0, 5), WHITE),
      fill(circle(4.6, 0, 2.8), INK),
    ],
  },
};

/** White, to take the colour of what it warns of. */
export const WARNING: Drawing = {
  width: 30,
  height: 30,
  parts: [line('M-8 -9L0 0 -8 9M2 -9L10 0 2 9', WHITE, 3.2)],
};

export const FISH_DRAWING: Drawing = {
  width: 16,
  height: 26,
  parts: [
    fill(symmetric('M0 11Q10 2 1.5 -6 4 -8 6 -12 3 -11 0 -9.5'), GOLD, 0.9),
    fill(circle(1.6, 5, 1.3), INK),
  ],
};

export const FLAME_DRAWING: Drawing = {
  width: 16,
  height: 40,
  parts: [
    fill(symmetric('M0 -19Q7 -19 6 -10 4 4 0 19'), FLAME, 0.8),
    fill(symmetric('M0 -18Q3.5 -18 3 -12 2 -4 0 4'), WHITE),
  ],
};

/** Round, gold and larger than any projectile, which are all spiky. */
function bubble(icon: Part[]): Drawing {
  const glints = place(SPARKLE_PATH, 19, -19, 0.33) + place(SPARKLE_PATH, -19, 19, 0.33);
  const parts = [
    ...tube(circle(0, 0, 20), GOLD, 2, 0x2e2010),
    line('M-15 -7Q-12.4 -12.4 -7 -15', WHITE, 1.2),
    fill(glints, GOLD),
    ...icon,
  ];
  return { width: 54, height: 54, parts };
}

export const POWER_DRAWINGS: Record<PowerKind, Drawing> = {
  shield: bubble([
    ...tube(symmetric('M0 -12Q5 -8 10 -8 11 7 0 13'), GOLD, 2),
    fill('M0 -7Q3 -5 6 -5 6 4 0 8Z', WHITE),
  ]),
  slow: bubble([
    ...tube('M-8 -11L8 -11Q8 -4 1.5 0 8 4 8 11L-8 11Q-8 4 -1.5 0 -8 -4 -8 -11Z', GOLD, 2),
    fill('M0 4L5 9 -5 9ZM0 -3L-4 -7 4 -7Z', WHITE),
  ]),
  blast: bubble([fill(place(PAW_PATH, 0, -1, 0.85), hot(GOLD))]),
  life: bubble([fill(place(HEART_PATH, 0, 0.5, 0.8), FLAME)]),
};
