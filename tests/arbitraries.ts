import fc from 'fast-check';
import { createRandom, pick } from '../src/core/random';
import { boardFaults } from '../src/rules/board-faults';
import { gridOf } from '../src/rules/grid';
import { placesOf, withPlaces } from '../src/rules/map';
import { playMove } from '../src/rules/move';
import { isOver, legalMoves, startPosition } from '../src/rules/position';
import { VARIANTS } from '../src/rules/variant';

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

/** Any variants, holes and starting grains, on a board small enough to play out quickly. */
export const shapedRuleSets = fc
  .tuple(ruleSets, fc.subarray([...VARIANTS]), fc.integer())
  .map(([plain, variants, seed]) => {
    const random = createRandom(seed);
    const flags = Object.fromEntries(variants.map((variant) => [variant, true]));
    const rows = 3 + (plain.rows % 6);
    const rules = {
      ...plain,
      ...flags,
      cols: 3 + (plain.cols % 6),
      rows: rows + (flags.hex && flags.wrap ? rows % 2 : 0),
    };
    const [holes, grains] = [pick(random, [0, 0.1, 0.2]), pick(random, [0, 0.7])];
    const shape = placesOf(rules).map(() => (random() < holes ? 'hole' : 'empty'));
    const { limit } = gridOf(withPlaces(rules, shape));
    let seats = 0;
    const places = shape.map((place, cell) =>
      place === 'empty' && random() < grains
        ? { grains: 1 + Math.floor(random() * (limit[cell] - 1)), seat: seats++ % rules.players }
        : place,
    );
    return withPlaces(rules, places);
  })
  .filter((rules) => boardFaults(rules).length === 0);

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

export const shapedGames = fc.tuple(shapedRuleSets, fc.integer()).map(([rules, seed]) => {
  const played = randomMoves(rules, seed);
  return { rules, played, moves: played.map((move) => move.cell) };
});
