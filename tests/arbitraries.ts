import fc from 'fast-check';
import { createRandom, pick } from '../src/core/random';
import { playMove } from '../src/rules/move';
import { isOver, legalMoves, startPosition } from '../src/rules/position';

fc.configureGlobal({ seed: 20261225, numRuns: 60 });

export const ruleSets = fc
  .record({
    cols: fc.integer({ min: 3, max: 12 }),
    rows: fc.integer({ min: 3, max: 12 }),
    players: fc.integer({ min: 2, max: 8 }),
    turns: fc.oneof(fc.constant(0), fc.integer({ min: 8, max: 300 })),
    limits: fc.constantFrom('edge', 'flat'),
    topple: fc.constantFrom('spill', 'keep'),
  })
  .map((rules) => ({ ...rules, turns: rules.turns || (rules.limits === 'flat' ? 150 : 0) }));

/** Every move of one game between random players. */
export function randomMoves(rules, seed, mostMoves = Infinity) {
  const random = createRandom(seed);
  const moves = [];
  let position = startPosition(rules);
  while (!isOver(position) && moves.length < mostMoves) {
    const move = playMove(position, pick(random, legalMoves(position)));
    moves.push(move);
    position = move.after;
  }
  return moves;
}

export const playedGames = fc.tuple(ruleSets, fc.integer()).map(([rules, seed]) => {
  const played = randomMoves(rules, seed);
  return { rules, played, moves: played.map((move) => move.cell) };
});
