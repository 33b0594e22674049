import type { Random } from '../../core/random';
import { PACK_SIZE, PUZZLE_COUNT } from './collection';

// Fixed numbers, not the collection's size, so that adding puzzles changes no day's.
const FIRST_DAILY = 80;
const DAILY_COUNT = 240;
/** It shares no factor with DAILY_COUNT, so every puzzle comes once before any comes again. */
const DAILY_STRIDE = 97;

export const RUSH_SECONDS = 180;
export const RUSH_LIVES = 3;
/** Each puzzle of a rush comes from the next stretch of this many in the collection. */
const RUSH_STRETCH = PACK_SIZE / 2;

/** `day` counts calendar dates from 1 January 1970. Wins in one are too slight to be a daily. */
export function dailyIndex(day: number): number {
  return FIRST_DAILY + ((((day * DAILY_STRIDE) % DAILY_COUNT) + DAILY_COUNT) % DAILY_COUNT);
}

/** The `step`th puzzle of a rush, counting from 0. They grow harder up to the last pack. */
export function rushIndex(step: number, random: Random): number {
  const first = Math.min(step * RUSH_STRETCH, PUZZLE_COUNT - RUSH_STRETCH);
  return first + Math.floor(random() * RUSH_STRETCH);
}

/** Three for a clean solve. Each wrong move or hint costs one, down to a single star. */
export function starsFor(slips: number): 1 | 2 | 3 {
  return ([3, 2] as const).at(slips) ?? 1;
}
