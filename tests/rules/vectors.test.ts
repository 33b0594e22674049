import { expect, test } from 'vitest';
import { finalPosition } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { playMove } from '../../src/rules/move';
import { makePosition } from '../../src/rules/notation';
import { perft } from '../../src/rules/perft';
import boards from '../fixtures/board-vectors.json';
import vectors from '../fixtures/rules-vectors.json';

test.each([...vectors.games, ...boards.games])('$rules: $status', (vector) => {
  const { rules, moves } = parseGameText(`${vector.rules} ${vector.moves}`);
  const last = playMove(finalPosition({ rules, moves: moves.slice(0, -1) }), moves.at(-1));
  expect(makePosition(last.after)).toBe(`${vector.board} ${vector.status}`);
  expect(last.waves.map((wave) => wave.toppled.length)).toEqual(vector.lastWaves);
});

test.each([...vectors.perft, ...boards.perft])('perft of $rules', ({ rules, moves, counts }) => {
  const position = finalPosition(parseGameText(`${rules} ${moves}`));
  expect(counts.map((_, index) => perft(position, index + 1))).toEqual(counts);
});
