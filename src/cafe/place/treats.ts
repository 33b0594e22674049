import { slab } from '../../art/patterns';
import { circle, ellipse, fill, line, place } from '../../art/shapes';
import { HEART_PATH, PAW_PATH } from '../../art/sprites';
import type { Color } from '../../core/color';
import type { Drawing, Part } from '../../core/drawing';
import { PASTEL } from './pastels';
import { solid } from './prop';

export const TREAT_IDS = ['coffee', 'matcha', 'cocoa', 'cake', 'fish'] as const;
export type TreatId = (typeof TREAT_IDS)[number];

export interface Treat {
  readonly drawing: Drawing;
  /** Drinks come from the machine, and steam. */
  readonly brewed: boolean;
}

function onSaucer(brewed: boolean, parts: Part[]): Treat {
  const saucer = solid(ellipse(0, 11, 18, 5), PASTEL.cream);
  return { brewed, drawing: { width: 40, height: 40, parts: [saucer, ...parts] } };
}

function drink(china: Color, liquid: Color, emblem: string): Treat {
  return onSaucer(true, [
    line('M11 -4C21 -6 19 6 9 6', china, 3),
    solid('M-12 -8L12 -8Q13 12 0 12 -13 12 -12 -8Z', china),
    solid(ellipse(0, -8, 12, 4), liquid),
    fill(place(emblem, 0, 3, 0.3), PASTEL.cream),
  ]);
}

export const TREATS: Readonly<Record<TreatId, Treat>> = {
  coffee: drink(PASTEL.rose, PASTEL.oak, PAW_PATH),
  matcha: drink(PASTEL.lilac, PASTEL.leaf, PAW_PATH),
  cocoa: drink(PASTEL.sky, PASTEL.coffee, HEART_PATH),
  cake: onSaucer(false, [
    solid(slab(-12, -4, 24, 15), PASTEL.butter),
    line('M-10 4L10 4', PASTEL.rose, 3),
    solid('M-12 -3L5 -11 12 -3Z', PASTEL.rose),
    solid(circle(3, -11, 3.5), 0xe8607e),
  ]),
  fish: onSaucer(false, [
    solid('M-15 2Q-5 -14 8 -1L15 -7 15 10 8 5Q-5 17 -15 2Z', PASTEL.peach),
    fill(circle(-9, 0, 1.3), PASTEL.plum),
    line('M-4 -2Q-1 2 -4 6M1 -1Q3 2 1 5', PASTEL.oak, 1.2),
  ]),
};
