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

export function findLevel(name: string | undefined): Level | null {
  return LEVELS.find((level) => level === name) ?? null;
}
