import type { Card, Difficulty, SEATINGS } from '../../cafe/game';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};

export const SEATING_NAMES: Readonly<Record<(typeof SEATINGS)[number], string>> = {
  near: 'As Mochi',
  far: 'As Biscuit',
  both: '2 players',
};

export const TILT_NOTES = {
  off: undefined,
  on: 'However you hold the phone at the start counts as level.',
  refused: 'Tilt was not allowed, so touch steers.',
  missing: 'This device reports no tilt, so touch steers.',
} as const;

/** `points` is as stored, where a time is below zero. */
export function scoreText({ scoring, unit }: Card, points: number): string {
  if (scoring === 'fastest') return `${Math.abs(points).toFixed(1)} s`;
  if (scoring === 'streak') return points === 1 ? '1 win' : `${points} in a row`;
  return unit ? `${points} ${unit}` : String(points);
}

export const ARCADE = {
  missing: 'There is no such game',
  needsCanvas: 'This game needs WebGL, which is not working in this browser just now.',
  field: (title: string): string => `${title}: the playing field`,
  touch: 'Touch:',
  keys: 'Keys:',
  difficulty: 'Difficulty',
  players: 'Players',
  seatingNotes: {
    near: 'Bottom end, against the computer.',
    far: 'Top end, against the computer.',
    both: 'Face to face, with a half each.',
    abreast: 'Side by side.',
  },
  twoSetsOfKeys: 'Mochi has WASD and Biscuit the arrows, or a gamepad each.',
  streakAtStake: (wins: number): string => `Leaving this match ends your streak of ${wins}.`,
  giveUp: 'Give up',
  tilt: 'Steer by tilting',
  streak: (wins: number): string => `Streak so far: ${wins}`,
  best: (score: string): string => `Best: ${score}`,
  start: 'Start',
  cafe: 'Café',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  playAgain: 'Play again',
  instructions: 'Game card',
  won: 'You win!',
  lost: 'Game over',
  topTen: (difficulty: string): string => `Top ten · ${difficulty}`,
  dial: (label: string, value: number): string => ` · ${label}\u00a0${value}`,
  topStreaks: (difficulty: string): string => `Longest streaks · ${difficulty}`,
  endings: 'Endings',
  unseen: 'Not yet seen',
  endingsSeen: (seen: number, all: number): string => `${seen} of ${all} endings`,
  noScores: 'No scores yet. Be the first.',
  yourName: 'Your name',
  nameless: 'A shy cat',
  newBest: 'A new best!',
  ranked: (place: number): string => `Number ${place} in the top ten`,
};
