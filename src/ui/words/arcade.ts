import type { Card, Difficulty } from '../../cafe/game';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};

/** `points` is as stored, where a time is below zero. */
export function scoreText({ scoring }: Card, points: number): string {
  return scoring === 'fastest' ? `${Math.abs(points).toFixed(1)} s` : String(points);
}

export const ARCADE = {
  missing: 'There is no such game',
  needsCanvas: 'This game needs WebGL, which is not working in this browser just now.',
  field: (title: string): string => `${title}: the playing field`,
  touch: 'Touch:',
  keys: 'Keys:',
  difficulty: 'Difficulty',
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
  noScores: 'No scores yet. Be the first.',
  yourName: 'Your name',
  nameless: 'A shy cat',
  newBest: 'A new best!',
  ranked: (place: number): string => `Number ${place} in the top ten`,
};
