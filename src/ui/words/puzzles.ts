import { clockText } from '../../core/clock-text';
import { plural } from './common';

const stars = (earned: number): string => '★'.repeat(earned) + '☆'.repeat(3 - earned);

export const PACK_NAMES = [
  'First Whiskers',
  'The Saucer',
  'Little Paw',
  'The Pounce',
  'Ball of Yarn',
  'The Windowsill',
  'Twin Tails',
  'The Ambush',
  'Cardboard Box',
  'The Laser Dot',
  'Midnight Dash',
  'The Tall Shelf',
  'Great Mouser',
  'The Closed Door',
  'Ninth Life',
  'The Sphinx',
];

export const PUZZLES = {
  stars,
  map: 'Star map',
  packStars: (earned: number, most: number): string => `★ ${earned}/${most}`,
  packLabel: (name: string, moves: number, earned: number, most: number): string =>
    `${name}, win in ${moves}, ${earned} of ${most} stars`,
  puzzleLabel: (number: number, earned: number): string =>
    `Puzzle ${number}, ${earned ? plural(earned, 'star') : 'unsolved'}`,
  number: (number: number): string => `Puzzle ${number}`,
  winIn: (moves: number): string => `Win in ${moves}`,
  score: (you: number, rival: number, movesLeft: number | null): string =>
    `Cells ${you}–${rival}${movesLeft === null ? '' : ` · ${plural(movesLeft, 'grain')} left`}`,
  task: {
    wipeout: (moves: number): string =>
      `You are Mochi. Take every cell ${moves === 1 ? 'with one move' : `within ${moves} moves`}.`,
    count: (moves: number, replies: boolean): string =>
      `You are Mochi. Lead the count after your ${moves === 1 ? 'last move' : `${moves} moves`}${replies ? ' and my last reply' : ''}.`,
  },
  right: (movesLeft: number): string => `Right! ${plural(movesLeft, 'move')} to go.`,
  thinking: 'Hmm…',
  solved: 'Solved!',
  earned: (earned: number): string => plural(earned, 'star'),
  refuted: (cell: string, reply: string): string =>
    `No: after ${cell} I play ${reply}, and that win is gone.`,
  refutedAtOnce: (cell: string): string => `No: ${cell} ends the game without a win.`,
  slower: (cell: string): string => `${cell} wins too, but more slowly. Find the fastest way.`,
  engineFailed: 'The engine would not start. Reload to try again.',
  hints: {
    topple: (row: number): string => `Topple something in row ${row}.`,
    quiet: (row: number): string => `Topple nothing yet. Look at row ${row}.`,
    cell: (cell: string): string => `Play ${cell}.`,
  },
  hint: 'Hint',
  retry: 'Try again',
  toPack: 'Back to the pack',
  next: 'Next',
  missing: 'There is no such puzzle',
};

export const DAILY = {
  title: 'Daily puzzle',
  date: (day: number): string => new Date(day * 86_400_000).toISOString().slice(0, 10),
  state: (earned: number | undefined, streak: number): string =>
    (earned ? stars(earned) : 'Unsolved') + (streak > 0 ? ` · streak\u00a0${streak}` : ''),
  share: 'Share result',
  shareText: (date: string, earned: number, streak: number, address: string): string =>
    `Critical Mass daily ${date}\n${stars(earned)} · ${streak}-day streak\n${address}`,
};

export const RUSH = {
  title: 'Puzzle rush',
  best: (score: number): string => (score > 0 ? `Best: ${score}` : '3 minutes'),
  rules:
    'Solve as many as you can in three minutes. They get harder, and each wrong move costs one of three lives.',
  start: 'Start',
  again: 'Play again',
  hearts: (lives: number, most: number): string => '♥'.repeat(lives) + '♡'.repeat(most - lives),
  lives: (lives: number): string => plural(lives, 'life', 'lives'),
  clock: clockText,
  solved: (score: number): string => `${score} solved`,
  newBest: 'A new best!',
  bestIs: (score: number): string => (score > 0 ? `Your best is ${score}.` : 'No best score yet.'),
  timeUp: 'Time is up',
  noLives: 'Out of lives',
};
