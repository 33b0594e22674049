import { expect, test } from 'vitest';
import { Searchers } from '../../src/ai/searchers';
import { sigmoid } from '../../src/core/geometry';
import { createRandom } from '../../src/core/random';
import { analyse } from '../../src/learn/review/analyse';
import { judgeAttempt } from '../../src/learn/review/attempt';
import { fitSlope } from '../../src/learn/review/calibration';
import { playLine, stealsOf } from '../../src/learn/line';
import { judge } from '../../src/learn/review/judge';
import { biggestSwings, knockOutsIn } from '../../src/learn/review/moments';
import { packFindings, unpackFindings } from '../../src/learn/review/pack';
import { reportOn } from '../../src/learn/review/report';
import { storyOf } from '../../src/learn/review/story';
import { summaryOf } from '../../src/learn/review/summary';
import { say } from '../../src/locales/words';
import { finalPosition } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { parseCell } from '../../src/rules/notation';
import { parseRuleSet } from '../../src/rules/rule-set';
import { seatsLeft } from '../../src/rules/turn-order';
import { randomMoves } from '../arbitraries';
import { QUICK } from '../games';
import { checkSentence } from './claim-checks';
import { NAMES, review } from './review';

const EFFORT = 0.01;
const quick = (moves) => review(parseGameText(`${QUICK} ${moves}`), EFFORT);
const at = (name) => parseCell(parseRuleSet(QUICK), name);

function randomGame(name, seed, mostMoves) {
  const rules = parseRuleSet(name);
  return { rules, moves: randomMoves(rules, seed, mostMoves).map(({ cell }) => cell) };
}

test('the move that allows a wipe-out is the turning point, and its idea is noted', () => {
  const report = quick('a1 b1 a1');
  expect(report.comments[1].text).toMatch(
    /^Move 2, B’s b1: a blunder\. b1 lets A topple a1 and wipe B out at once\. Better: \w+\.$/,
  );
  expect(report.turningPoint).toBe(1);
  expect(summaryOf(report, 1)).toEqual({
    seat: 1,
    accuracy: report.accuracy[1],
    ideas: ['danger'],
  });
  expect(report.accuracy[0]).toBeGreaterThan(report.accuracy[1]);
});

test('a missed finish is named', () => {
  expect(quick('a1 b1 e5').comments[2].text).toContain(
    'There was better: a1 takes every rival cell and wins on the spot.',
  );
});

test('a resignation in an open game has no turning point', () => {
  const { positions, moves, findings } = quick('a1');
  const resigned = { ...positions[1], status: { kind: 'won', seat: 0, by: 'resignation' } };
  const report = reportOn({ positions: positions.with(1, resigned), moves, findings });
  expect(report.turningPoint).toBeNull();
  expect(say(storyOf(report, NAMES))).toBe('B resigned with the game still open.');
});

test.each([
  [50, 46, 'good'],
  [50, 45, 'inaccuracy'],
  [50, 41, 'inaccuracy'],
  [50, 40, 'mistake'],
  [50, 36, 'mistake'],
  [50, 35, 'blunder'],
  [100, 99, 'inaccuracy'],
  [1, 0, 'inaccuracy'],
  [0, 0, 'lost'],
])('going from %i to %i is judged %s', (before, after, verdict) => {
  expect(judge({ chances: [before, after], bestLine: [0] }, 1).verdict).toBe(verdict);
});

test.each(['5x5-p2-t0-edge-spill', '5x4-p2-t0-edge-keep-hex', '4x4-p3-t0-edge-keep'])(
  'a review of %s is the same after other searches, and after a stop',
  (name) => {
    const game = randomGame(name, 3, 22);
    const used = new Searchers();
    const whole = [...analyse(used, game, null, EFFORT)];
    expect([...analyse(used, game, null, EFFORT)]).toEqual(whole);
    expect([...analyse(new Searchers(), game, whole[9], EFFORT)]).toEqual(whole.slice(10));
  },
);

test('kept findings are refused for another game, and when damaged', () => {
  const { positions, moves, findings } = quick('c3 a1');
  const other = quick('c3 e5');
  const text = packFindings(positions, findings);
  expect(unpackFindings(other.positions, other.moves, text)).toBeNull();
  for (const damaged of ['', text.slice(3), text.replace(',c3', ',z9'), `${text} ${text}`]) {
    expect(unpackFindings(positions, moves, damaged)).toBeNull();
  }
});

test('a retried move is wrong if it is wiped out, whatever a glance made of it', () => {
  const { positions, findings } = quick('a1 b1 a1');
  const [best] = findings[1].bestLine;
  const chances = findings[1].chances.with(at('a2'), findings[1].chances[best]);
  const tried = (cell) => judgeAttempt(positions[1], { ...findings[1], chances }, cell);
  expect(tried(at('a2'))).toMatchObject({
    isRight: false,
    after: 0,
    refutation: { kind: 'wipedOut' },
  });
  expect(tried(at('b1')).isRight).toBe(false);
  expect(tried(best).isRight).toBe(true);
});

test('a crowd’s review has its biggest swings, and a way out for a cat that had one', () => {
  const report = review(parseGameText('4x4-p3-t0-edge-keep a1 b1 d4 a1'), EFFORT);
  const played = playLine(report.positions[0], report.moves);
  const [{ seat, move, chance }, ...others] = knockOutsIn(report, played);
  expect([seat, move.after.played, chance.turn, others]).toEqual([1, 4, 1, []]);
  const saved = playLine(report.positions[1], chance.claim.line).at(-1).after;
  expect(seatsLeft(saved)).toContain(1);
  expect(saved.status).toEqual({ kind: 'next', seat: 1 });

  const long = randomMoves(report.positions[0].rules, 1);
  const most = long.map(stealsOf).sort((a, b) => b - a);
  expect(
    biggestSwings(long)
      .map(stealsOf)
      .sort((a, b) => b - a),
  ).toEqual(most.slice(0, 3));
});

test.each([
  ['b1 a1', 'b1 lets A topple e5 and wipe B out at once.'],
  ['c3 a1', 'c3 lets A topple a1 and wipe B out at once.'],
  ['c3', 'c3 claims a cell that is ready after a single grain.'],
  ['c3', 'c3 makes a ready cell that threatens a1.'],
  ['c3', 'c3 is a fine move.'],
])('the check of sentences refuses one that %s does not show (%#)', (line, sentence) => {
  const position = finalPosition(parseGameText(`${QUICK} a1`));
  expect(() => checkSentence(position, line.split(' ').map(at), sentence)).toThrow(
    /untrue|no check/,
  );
});

test('the fit recovers a known curve', () => {
  const random = createRandom(1);
  const logits = Array.from({ length: 20_000 }, () => random() * 6 - 3);
  const samples = logits.map((logit) => ({
    logit,
    result: Number(random() < sigmoid(1.4 * logit)),
  }));
  expect(fitSlope(samples)).toBeCloseTo(1.4, 1);
});
