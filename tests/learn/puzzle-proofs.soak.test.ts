import { expect, test } from 'vitest';
import { createRandom, shuffled } from '../../src/core/random';
import { ideasOf } from '../../src/learn/puzzles/find-ideas';
import { mainLine } from '../../src/learn/puzzles/main-line';
import { Prover } from '../../src/learn/puzzles/prover';
import { finalPosition } from '../../src/rules/game';
import { plainProof } from './plain-proof';
import { NUMBERED, POOL, SHIPPED } from './shipped';

test.each([1, 2, 3, 4])('every win in %i has one solution, its ending and its ideas', (length) => {
  for (const { game, solution, moves, by, ideas } of SHIPPED.filter((it) => it.moves === length)) {
    const start = finalPosition(game);
    const prover = new Prover(start);
    expect([prover.shortestWin(moves), prover.winningMoves(moves)]).toEqual([moves, [solution]]);
    const line = mainLine(start, solution, moves);
    expect(line.at(-1).after.status).toEqual({ kind: 'won', seat: start.status.seat, by });
    expect(ideasOf(line)).toEqual(ideas);
  }
});

test.each([
  ['Chain Reaction', NUMBERED.slice(320, 380), [20, 20, 1]],
  ['hexagons', NUMBERED.slice(380, 440), [20, 20, 3]],
  ['shaped boards', NUMBERED.slice(440), [20, 20, 3]],
  ['the dailies', POOL, [0, 40, 8, 1]],
])('the plain rules prove a seeded sample of %s', (_, puzzles, sizes) => {
  const mixed = shuffled(createRandom(1), puzzles);
  const sample = sizes.flatMap((size, at) =>
    mixed.filter((it) => it.moves === at + 1).slice(0, size),
  );
  expect(sample).toHaveLength(sizes.reduce((sum, size) => sum + size));
  for (const { game, solution, moves } of sample) {
    expect(plainProof(finalPosition(game), moves)).toEqual({ winning: [solution], sooner: false });
  }
});
