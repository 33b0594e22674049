import type { Level } from '../../core/levels';

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  tricky: 'Tricky',
  hard: 'Hard',
  expert: 'Expert',
  master: 'Master',
};

export const LEVEL_LINES: Readonly<Record<Level, string>> = {
  easy: '“Ooh, shiny. Is it my go?”',
  medium: '“If it wobbles, I push it off.”',
  tricky: '“Nice cell. Shame if it toppled.”',
  hard: '“Leave me one opening. Just one.”',
  expert: '“I saw that move yesterday.”',
  master: '“The board has already fallen.”',
};

export const RIVALS = {
  opponent: 'Opponent',
  whoStarts: 'Who starts',
  youStart: 'You start',
  catStarts: (cat: string): string => `${cat} starts`,
  rival: (cat: string, level: string): string => `${cat} · ${level}`,
  beaten: 'beaten',
  earned: (level: string): string => `${level} badge earned`,
  next: (cat: string, level: string): string => `Next: ${cat} (${level})`,
};
