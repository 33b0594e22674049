import { hashText } from '../../core/random';
import type { Game } from '../../rules/game';
import { makeGameText, parseGameText } from '../../rules/game-text';
import type { Cell } from '../../rules/grid';
import { makeCell, parseCell } from '../../rules/notation';

/** The first five sort every first move, so each puzzle has exactly one of them. */
export const IDEAS = [
  'snatch',
  'fuse',
  'spread',
  'load',
  'patience',
  'longChain',
  'restraint',
  'sacrifice',
  'rescue',
  'doubleThreat',
] as const;

export type Idea = (typeof IDEAS)[number];

export interface Puzzle {
  readonly game: Game;
  /** The only first move that wins in time. */
  readonly solution: Cell;
  /** The seat to move wins within this many of its own moves, and in no fewer. */
  readonly moves: number;
  /** How the longest resistance ends. */
  readonly by: 'wipeout' | 'count';
  /** In the order of IDEAS. */
  readonly ideas: readonly Idea[];
}

/** The public form: `<game text> | <first move> | <N>`. */
export function makePuzzleLine({ game, solution, moves }: Puzzle): string {
  return `${makeGameText(game)} | ${makeCell(game.rules, solution)} | ${moves}`;
}

export function storePuzzle(puzzle: Puzzle): string {
  return `${makePuzzleLine(puzzle)} | ${puzzle.by} | ${puzzle.ideas.join(' ')}`;
}

export function readPuzzle(stored: string): Puzzle {
  const [text, solution, moves, by] = stored.split(' | ');
  const { rules, moves: played } = parseGameText(text);
  return {
    game: { rules, moves: played },
    solution: parseCell(rules, solution) ?? 0,
    moves: Number(moves),
    by: by === 'count' ? 'count' : 'wipeout',
    ideas: ideasOfStored(stored),
  };
}

/** Without replaying the game, so that a whole collection is quick to sort. */
export function ideasOfStored(stored: string): Idea[] {
  const names = stored.split(' | ')[4].split(' ');
  return IDEAS.filter((idea) => names.includes(idea));
}

/** Progress is kept under this, so that it survives puzzles being added or put in another order. */
export function idOfStored(stored: string): string {
  return hashText(stored.split(' | ')[0]);
}
