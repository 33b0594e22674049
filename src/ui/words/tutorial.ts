import type { LessonName } from '../../learn/tutorial';

interface LessonWords {
  readonly ask: string;
  /** While the asked cell is held down. */
  readonly held?: string;
  readonly praise: string;
}

export const LESSON_WORDS: Readonly<Record<LessonName, LessonWords>> = {
  drop: {
    ask: 'You are Mochi. Tap a cell to drop a grain in it.',
    praise: 'That cell is yours now. Its pips show how full it is.',
  },
  topple: {
    ask: 'A corner is full at just 2 grains. Tap your corner, a1.',
    praise: 'Pop! A full cell throws one grain to each neighbour.',
  },
  steal: {
    ask: 'An edge is full at 3, and the middle at 4. Topple b1, next to Pudding.',
    praise: 'Stolen! Any cell that your grains land in becomes yours.',
  },
  chain: {
    ask: 'A bright rim means one grain from full. Press and hold a1 to see what your row would steal.',
    held: 'The lit cells would be yours! Let go to play, or slide off the board to think again.',
    praise: 'A chain! One grain can flip the whole board.',
  },
  win: {
    ask: 'Now a tiny game. Take all of Pudding’s cells. Follow the gold ring if you like.',
    praise: 'You won! In Classic, most cells after 20 turns each also wins.',
  },
};

export const TUTORIAL = {
  title: 'Tutorial',
  step: (number: number, total: number): string => `Step ${number} of ${total}`,
  nudge: (cell: string): string => `Not that one. Try the gold ring, on ${cell}.`,
  lost: 'Pudding got you! It happens to every cat. Have another go.',
  next: 'Next',
  again: 'Try again',
  skip: 'Skip',
  play: 'Play for real',
};
