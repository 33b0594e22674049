import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';

/** Two bits short of a word, so that every value stays a small integer for the JavaScript engine. */
const BITS_PER_WORD = 30;

// A position is these planes, a bit to a cell; a settled cell holds three grains at most.
export const ONES = 0;
export const TWOS = 1;
export const SEAT_B = 2;
/** The cells that toppled in the move that led to the position. */
export const TOPPLED = 3;
export const PLANES = 4;

/** How a board is cut into words of whole rows. Each mask has an entry for every word. */
export interface BitLayout {
  readonly cols: number;
  readonly words: number;
  readonly cellsPerWord: number;
  readonly keeps: boolean;
  readonly onBoard: Int32Array;
  readonly hasLeft: Int32Array;
  readonly hasRight: Int32Array;
  readonly fullAtTwo: Int32Array;
  readonly fullAtThree: Int32Array;
}

export function bitLayoutOf(rules: RuleSet): BitLayout {
  const { cols } = rules;
  const { size, limit } = gridOf(rules);
  const cellsPerWord = Math.floor(BITS_PER_WORD / cols) * cols;
  const words = Math.ceil(size / cellsPerWord);
  function mask(includes: (cell: Cell) => boolean): Int32Array {
    const bits = new Int32Array(words);
    for (let cell = 0; cell < size; cell++) {
      if (includes(cell)) bits[Math.floor(cell / cellsPerWord)] |= 1 << (cell % cellsPerWord);
    }
    return bits;
  }
  return {
    cols,
    words,
    cellsPerWord,
    keeps: rules.topple === 'keep',
    onBoard: mask(() => true),
    hasLeft: mask((cell) => cell % cols > 0),
    hasRight: mask((cell) => cell % cols < cols - 1),
    fullAtTwo: mask((cell) => limit[cell] === 2),
    fullAtThree: mask((cell) => limit[cell] === 3),
  };
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
