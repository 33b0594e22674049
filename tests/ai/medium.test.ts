import { expect, test } from 'vitest';
import { mediumMove } from '../../src/ai/medium';
import { createRandom } from '../../src/core/random';
import { makeCell } from '../../src/rules/notation';
import { matchOf } from '../games';

const TRIALS = 20_000;

function shares(text) {
  const { position } = matchOf(text);
  const random = createRandom(1);
  const counts = {};
  for (let trial = 0; trial < TRIALS; trial++) {
    const cell = makeCell(position.rules, mediumMove(position, random));
    counts[cell] = (counts[cell] ?? 0) + 1 / TRIALS;
  }
  return counts;
}

test('medium plays ready, empty and other cells as often as its three rules say', () => {
  // Seat a has the ready a1 and the unready b2; b has c2; six cells are empty.
  const share = shares('3x3-p2-t0-edge-spill a1 c2 b2 c2');
  expect(share.a1).toBeCloseTo(0.7 + 0.15 / 8, 1.8);
  expect(share.b2).toBeCloseTo(0.15 / 8, 2);
  expect(share.c1).toBeCloseTo(0.15 / 6 + 0.15 / 8, 2);
  expect(share.c2).toBeUndefined();
});

test('with no ready cell, it starts at the second rule', () => {
  expect(shares('3x3-p2-t0-edge-spill b2 c2').b2).toBeCloseTo(0.5 / 8, 2);
});
