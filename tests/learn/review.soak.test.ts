import { expect, test } from 'vitest';
import { chancesAt, LEVEL } from '../../src/learn/review/report';
import { storyOf } from '../../src/learn/review/story';
import { say } from '../../src/locales/words';
import { parseGameText } from '../../src/rules/game-text';
import { makeCell } from '../../src/rules/notation';
import { QUICK } from '../games';
import { NAMES, review } from './review';

/** The endings are proved with a part of the nodes, and the openings are not in question. */
const EFFORT = 0.55;

test('a count is put down to the topple that decides it', () => {
  const moves = 'b4 b5 c2 c3 a1 a4 d2 c5 a1 c1 d3 b2 d1 e2 c2 a3 a5 b3 a5 e2';
  const { comments, turningPoint } = review(parseGameText(`${QUICK} ${moves}`), EFFORT);
  expect(comments[17]).toMatchObject({ verdict: 'blunder', before: 100, after: 0 });
  expect(comments[17].text).toContain('A can win the count: here a5 topples on move 19');
  expect(turningPoint).toBe(17);
});

test('a move that is wiped out at once is not the best, even in a lost game', () => {
  const game = parseGameText(
    '5x5-p2-t0-edge-spill e1 a1 d2 e5 c4 a5 d3 e3 e1 e1 c3 c5 b3 a3 a4 e1 e4 e2 b1 c2 e2 e3 a2 c1 c3 d3 c4 c5 a2 a1 c4 c5 a4 a3',
  );
  const { verdict, best, text } = review(game, EFFORT).comments[32];
  expect(verdict).toBe('lost');
  expect(['e3', 'c4']).toContain(makeCell(game.rules, best));
  expect(text).toMatch(/already lost.*wipe A out at once\. (e3|c4) holds out longer/);
});

test('the turning point is the last chance that was let go', () => {
  const moves = 'd3 b2 c4 a2 c3 b4 d3 e5 a3 e5 b5 d1 e5 d2 e5 a5 e3 a5 c4 c5';
  const { comments, turningPoint } = review(parseGameText(`${QUICK} ${moves}`), EFFORT);
  expect(comments[16]).toMatchObject({ before: 100, after: 50 });
  expect(comments[18]).toMatchObject({ before: 50, after: 0 });
  expect(turningPoint).toBe(18);
});

test('a player who was behind from the start is told so, and no fault is from 0% to 0%', () => {
  const moves = 'a1 a5 c3 e1 b2 e5 d4 d5 b4 b5 c2 c1 d2 d5 c4 c1 b3 e5 d3 c1';
  const report = review(parseGameText(`${QUICK} ${moves}`));
  expect(Math.max(...report.moves.map((_, turn) => chancesAt(report, turn, 0)))).toBeLessThan(
    LEVEL,
  );
  expect(report.turningPoint).toBeNull();
  expect(say(storyOf(report, NAMES))).toMatch(
    /^A was behind from the start, and never stood level/,
  );
  const costless = report.comments.filter(({ before, after }) => before === after);
  for (const { verdict } of costless) expect(['best', 'good', 'lost']).toContain(verdict);
});
