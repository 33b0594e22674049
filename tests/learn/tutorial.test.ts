import { expect, test } from 'vitest';
import { createRandom, pick } from '../../src/core/random';
import {
  LESSONS,
  obligingMove,
  progressOf,
  startLesson,
  suggestionFor,
} from '../../src/learn/tutorial';
import { levelToMove, withMove } from '../../src/match/match';
import { cellsStolen } from '../../src/rules/move';
import { legalMoves } from '../../src/rules/position';

function attempt(lesson, choose) {
  let match = startLesson(lesson);
  while (progressOf(lesson, match) === 'going') {
    match = withMove(match, (levelToMove(match) ? obligingMove : choose)(match.position));
  }
  return match;
}

const obey = (lesson) => attempt(lesson, (position) => suggestionFor(lesson, position));

test('each step shows what it says: a drop, a topple, a steal, a chain', () => {
  const moves = LESSONS.slice(0, 4).map((lesson) => obey(lesson).lastMove);
  expect(moves.map((move) => [move.waves.length, cellsStolen(move).length])).toEqual([
    [0, 0],
    [1, 0],
    [1, 2],
    [4, 3],
  ]);
});

test('following the coach wins the tiny game in a few moves', () => {
  const { position } = obey(LESSONS.at(-1));
  expect(position.status).toMatchObject({ kind: 'won', seat: 0 });
  expect(position.played).toBeLessThanOrEqual(9);
});

test('even tapping at random nearly always wins it, and always ends it', () => {
  const random = createRandom(1);
  const lesson = LESSONS.at(-1);
  const games = Array.from({ length: 100 }, () =>
    attempt(lesson, (position) => pick(random, legalMoves(position))),
  );
  expect(
    games.filter((match) => progressOf(lesson, match) === 'passed').length,
  ).toBeGreaterThanOrEqual(90);
});
