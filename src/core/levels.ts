import type { CatId } from './cats';

/** From weakest to strongest. Links, saves and the engine protocol hold these names. */
export const LEVELS = ['easy', 'medium', 'tricky', 'hard', 'expert', 'master'] as const;

export type Level = (typeof LEVELS)[number];

export const LEVEL_CATS: Readonly<Record<Level, CatId>> = {
  easy: 'pudding',
  medium: 'biscuit',
  tricky: 'pickle',
  hard: 'mango',
  expert: 'nova',
  master: 'sensei',
};

/** The ends of the scale of strength, on which 200 points more wins three games in four. */
export const LOWEST_RATING = 600;
export const HIGHEST_RATING = 2400;

/** Where each cat stands on that scale (docs/opponents.md). */
export const LEVEL_RATINGS: Readonly<Record<Level, number>> = {
  easy: 650,
  medium: 800,
  tricky: 1200,
  hard: 1600,
  expert: 2000,
  master: 3000,
};

/** The level whose place on the scale is nearest. */
export function levelNear(rating: number): Level {
  const gap = (level: Level): number => Math.abs(LEVEL_RATINGS[level] - rating);
  return LEVELS.reduce((near, level) => (gap(level) < gap(near) ? level : near));
}

export function findLevel(name: string | undefined): Level | null {
  return LEVELS.find((level) => level === name) ?? null;
}
