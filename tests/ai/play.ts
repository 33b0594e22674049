import { chooseMove } from '../../src/ai/choose-move';
import { Searchers } from '../../src/ai/searchers';
import { levelNear } from '../../src/core/levels';
import { createRandom } from '../../src/core/random';
import { playMove } from '../../src/rules/move';
import { isOver, seatToMove, startPosition, winnersOf } from '../../src/rules/position';

// A clock that stands still, so that nothing here depends on the machine's speed.
export const context = { searchers: new Searchers(), now: () => 0 };

/** `strength` is a level or a rating. */
export function choose(position, strength, seed, depth = 4) {
  const rating = typeof strength === 'number' ? strength : undefined;
  const level = rating ? levelNear(rating) : strength;
  return chooseMove(context, position, { level, rating, seed, depth }).cell;
}

export function play(rules, levels, seed) {
  const random = createRandom(seed);
  const moves = [];
  let position = startPosition(rules);
  while (!isOver(position)) {
    moves.push(choose(position, levels[seatToMove(position)], random() * 2 ** 31));
    position = playMove(position, moves.at(-1)).after;
  }
  return { moves, winners: winnersOf(position.status) };
}
