import { removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, FIELD } from '../../src/cafe/game';
import game from '../../src/cafe/games/keep-it-up/game';
import {
  landingOf,
  obstaclesOf,
  spawnObstacle,
} from '../../src/cafe/games/keep-it-up/rules/flight';
import { LEVELS } from '../../src/cafe/games/keep-it-up/rules/levels';
import { beginAt } from '../../src/cafe/games/keep-it-up/rules/run';
import { ballSpeedOf, enter } from '../../src/cafe/games/keep-it-up/rules/state';
import { BALL, OBSTACLE, PACE, PADDLE, SIZE } from '../../src/cafe/games/keep-it-up/rules/tuning';
import { distance } from '../../src/core/geometry';
import { between, createRandom } from '../../src/core/random';
import { sendOff, speedOf } from '../../src/engine/ball';
import { createBot } from './bots/keep-it-up';
import { NEWCOMER } from './people';
import { hit, startRun, tap } from './play';

const [UP, DOWN] = [-1, 1];
const LAST = LEVELS.length - 1;
const EVERY_LEVEL = LEVELS.map((_, level) => level);
const SHARP = { reaction: 0.15, aim: 2, timing: 0.02 };

const obstacles = (state) => Array.from(obstaclesOf(state), (entity) => state.Obstacle[entity]);
const spanOf = ({ paddle }) => paddle.width + 2 * paddle.radius;
const slantOf = ({ ball: { velocity } }) => Math.atan2(velocity.x, Math.abs(velocity.y));
const rising = (values) => values.every((value, index) => !index || value > values[index - 1]);

/** With no particles, which no rule heeds. */
function startAt(level, difficulty = 'medium', seed = 1, player = () => {}) {
  const run = startRun(game, seed, difficulty, player);
  run.state.world.calm = true;
  beginAt(run.state, level);
  return run;
}

function emptied(run) {
  for (const entity of Array.from(obstaclesOf(run.state))) removeEntity(run.state.world, entity);
  return run;
}

/** The last level on hard, with the fastest ball and the least paddle. */
function flatOut(run = startAt(LAST, 'hard')) {
  Object.assign(run.state, { pace: PACE.most, size: SIZE.least, bumped: 0 });
  return run;
}

function throwBall({ state }, x, y, way, slant = 0) {
  enter(state, 'flying');
  Object.assign(state.ball, { x, y });
  sendOff(state.ball, way, slant, ballSpeedOf(state));
}

function put({ state }, kind, x, y, more = {}) {
  const still = { reach: { x: 0, y: 0 }, phase: 0, rate: 0, bubbled: false };
  state.mirrored = false;
  spawnObstacle(state, { kind, x, y, ...still, ...more });
}

function until(run, done, seconds) {
  for (let step = 0; step < seconds * 60 && !done(run.state); step++) run.step();
  return done(run.state);
}

/** Bounces the ball off one obstacle, and lets the paddle settle. */
function bump(run, kind) {
  run.state.bumped = 0;
  put(run, kind, 180, 20);
  throwBall(run, 180, 50, UP);
  return run.step(30).state;
}

/** Points the mouse under the ball, and never misses. */
const shadow = (aside) => (state, hands) =>
  hands.pointerMove(0, { x: state.ball.x + aside(state), y: 0 }, true);

describe('the paddle', () => {
  test('follows the mouse, a finger that drags from anywhere, the keys and a gamepad', () => {
    const run = startAt(0);
    const { hands, state } = run;
    hands.pointerMove(0, { x: 80, y: 100 }, true);
    expect(run.step(4).state.paddle).toMatchObject({ x: 80, y: PADDLE.y });
    hands.pointerDown(1, { x: 300, y: 590 }, false);
    expect(run.step().state.paddle.x).toBe(80);
    hands.pointerMove(1, { x: 320, y: 560 }, false);
    expect(run.step().state.paddle).toMatchObject({ x: 105, y: PADDLE.y });
    hands.press('right');
    expect(run.step(45).state.paddle.x + spanOf(state) / 2).toBeGreaterThan(FIELD.width);
    expect(state.paddle.x).toBeLessThan(FIELD.width);
    hands.release('right');
    hands.lean({ x: -1, y: 0 });
    expect(run.step(20).state.paddle.x).toBeLessThan(200);
  });

  test('aims the ball by the point of impact', () => {
    const slants = [-50, -25, -5, 5, 25, 50].map((aside) => {
      const run = emptied(startAt(0));
      throwBall(run, 180 + aside, 470, DOWN);
      expect(run.step(10).state.ball.velocity.y).toBeLessThan(0);
      return slantOf(run.state);
    });
    expect(rising(slants)).toBe(true);
    expect(slants.map(Math.sign)).toEqual([-1, -1, -1, 1, 1, 1]);
    expect(slants.at(-1)).toBeGreaterThan(0.8);
  });

  test('serves on a tap or Space, and by itself a little later', () => {
    const served = (act) => {
      const run = startAt(0).step(30);
      act(run.hands);
      return run.step().state.phase;
    };
    expect(served((hands) => tap(hands, { x: 9, y: 9 }))).toBe('flying');
    expect(served((hands) => hit(hands, 'Space'))).toBe('flying');
    expect(served(() => {})).toBe('serving');
    expect(startAt(0).step(120).state.phase).toBe('flying');
  });

  test('does not serve when a finger comes down to steer, nor when it lifts', () => {
    const run = startAt(0).step(30);
    run.hands.pointerDown(1, { x: 100, y: 500 }, false);
    expect(run.step().state.phase).toBe('serving');
    run.hands.pointerMove(1, { x: 160, y: 500 }, false);
    run.step().hands.pointerUp(1);
    expect(run.step().state.phase).toBe('serving');
  });
});

describe('at top speed, the ball', () => {
  test('is caught by every part of the least paddle, from every side', () => {
    const run = emptied(flatOut()).step(60);
    const random = createRandom(1);
    for (let trial = 0; trial < 300; trial++) {
      const slant = between(random, -1, 1) * BALL.mostSlant;
      const height = between(random, 22, 50);
      const onto = 180 + (between(random, -1, 1) * spanOf(run.state)) / 2;
      throwBall(run, onto - Math.tan(slant) * height, PADDLE.y - height, DOWN, slant);
      expect(speedOf(run.state.ball)).toBeCloseTo(BALL.topSpeed);
      expect(until(run, ({ ball }) => ball.velocity.y < 0, 0.3)).toBe(true);
      expect(run.state.ball.y).toBeLessThanOrEqual(PADDLE.y);
    }
  });

  test('is caught by a paddle that is flung across it', () => {
    for (let x = 250; x < 300; x += 3) {
      const run = emptied(flatOut()).step(30);
      run.hands.pointerMove(0, { x: 360, y: 0 }, true);
      throwBall(run, x, PADDLE.y - 22, DOWN);
      expect(run.step(4).state.ball.velocity.y).toBeLessThan(0);
    }
  });

  test.each([0, 220])('hits whatever lies in its way, moving at %i a second', (speed) => {
    const run = emptied(flatOut());
    const random = createRandom(2);
    for (let trial = 0; trial < 200; trial++) {
      const way = trial % 2 ? UP : DOWN;
      const gap = between(random, 60, 90);
      // It crosses the middle of the field just as the ball gets there.
      const rate = speed / 100;
      const phase = Math.PI / 2 - rate * (run.state.levelSeconds + gap / BALL.topSpeed);
      put(flatOut(run), 'bolt', 180, 250, { reach: { x: 100, y: 0 }, rate, phase });
      throwBall(run, 180 + between(random, -22, 22), 250 - way * gap, way);
      expect(run.step(12).state.bumped).toBe(1);
    }
  });

  test.each(EVERY_LEVEL)('stays inside the walls and outside all else on level %i', (level) => {
    const random = createRandom(level);
    const player = shadow(() => between(random, -16, 16));
    const run = startAt(level, 'hard', level, player);
    const { state } = run;
    const { ball } = state;
    const worst = { outside: 0, inside: 0, slant: 0, away: 0 };
    let away = 0;
    for (let step = 0; step < 1500; step++) {
      if (state.phase === 'cheering') beginAt(state, level);
      // A notch far past the limit stands for top speed on the slower levels.
      state.pace = 99;
      run.step();
      if (state.phase !== 'flying') continue;
      const reach = ball.radius + OBSTACLE.radius;
      const depths = obstacles(state).map((obstacle) => reach - distance(ball, obstacle));
      const edge = Math.min(ball.x, FIELD.width - ball.x, ball.y);
      away = ball.y > 400 ? 0 : away + 1 / 60;
      worst.outside = Math.max(worst.outside, ball.radius - edge);
      worst.inside = Math.max(worst.inside, ...depths);
      worst.slant = Math.max(worst.slant, Math.abs(slantOf(state)));
      worst.away = Math.max(worst.away, away);
    }
    expect(worst.outside).toBe(0);
    expect(worst.inside).toBeLessThan(ball.radius);
    expect(worst.slant).toBeLessThan(1.2);
    expect(worst.away).toBeLessThan(8);
  });

  test('gets free of bubbles that crush it into a corner', () => {
    for (let slant = -1; slant <= 1; slant += 0.25) {
      const run = emptied(flatOut());
      const closing = { bubbled: true, rate: 3, phase: 0 };
      put(run, 'bolt', 30, 12, { ...closing, reach: { x: 20, y: 0 } });
      put(run, 'bolt', 12, 30, { ...closing, reach: { x: 0, y: 20 }, phase: Math.PI / 2 });
      put(run, 'bolt', 45, 45, { bubbled: true });
      throwBall(run, 12, 12, UP, slant);
      expect(until(run, ({ ball }) => ball.y > 400, 3)).toBe(true);
    }
  });

  test('comes down from a course that is dead flat', () => {
    const run = emptied(flatOut());
    throwBall(run, 180, 100, DOWN, Math.PI / 2);
    expect(until(run, ({ ball }) => ball.y > 400, 2)).toBe(true);
  });

  test('is not juggled for ever by a paddle left dead under it', () => {
    const run = emptied(flatOut()).step(30);
    throwBall(run, run.state.paddle.x, 400, DOWN);
    expect(until(run, ({ phase }) => phase === 'dropped', 15)).toBe(true);
  });
});

describe('obstacles', () => {
  test.each([
    ['sheep', 1, 0],
    ['crab', -1, 0],
    ['bolt', 0, 1],
    ['snail', 0, -1],
  ])('a %s changes the paddle by sign %i and the speed by sign %i', (kind, size, pace) => {
    const run = emptied(startAt(0));
    const [span, speed] = [spanOf(run.state), ballSpeedOf(run.state)];
    const state = bump(run, kind);
    const change = (from, to) => (Math.abs(to / from - 1) < 0.05 ? 0 : Math.sign(to - from));
    expect([change(span, spanOf(state)), change(speed, speedOf(state.ball))]).toEqual([size, pace]);
    expect(state.ball.velocity.y).toBeGreaterThan(0);
    expect(obstacles(state)).toEqual([]);
  });

  test.each([
    [0, 'easy'],
    [LAST, 'hard'],
  ])('leave level %i playable on %s, however many are hit', (level, difficulty) => {
    const run = emptied(startAt(level, difficulty));
    const many = (kind) => Array.from({ length: 15 }, () => bump(run, kind))[0];
    expect(spanOf(many('sheep'))).toBeLessThan(FIELD.width / 2);
    const least = spanOf(many('crab'));
    expect(least).toBeGreaterThan(50);
    expect(speedOf(many('snail').ball)).toBeGreaterThan(200);
    const fastest = speedOf(many('bolt').ball);
    expect(fastest).toBeLessThan(621);
    expect(spanOf(bump(run, 'sheep'))).toBeGreaterThan(least + 3);
    expect(speedOf(bump(run, 'snail').ball)).toBeLessThan(fastest - 3);
  });

  test('a bubble takes one hit of its own', () => {
    const run = emptied(startAt(0));
    put(run, 'crab', 180, 200, { bubbled: true });
    throwBall(run, 180, 240, UP);
    expect(run.step(20).state).toMatchObject({ bumped: 0, size: 0 });
    throwBall(run, 180, 240, UP);
    expect(run.step(20).state).toMatchObject({ bumped: 1, size: -1 });
  });

  test('score more in a chain, which a catch ends', () => {
    const run = emptied(startAt(0));
    expect([1, 2, 3].map(() => bump(run, 'sheep').score)).toEqual([10, 30, 60]);
    throwBall(run, 180, 470, DOWN);
    expect(bump(run.step(10), 'sheep').score).toBe(70);
  });

  test('need no hunt: after two empty flights the ball seeks one out', () => {
    for (const x of [30, 330]) {
      const upright = shadow(({ ball }) => Math.sign(ball.x - 180));
      const run = emptied(startAt(0, 'medium', 1, upright));
      put(run, 'snail', x, 60);
      throwBall(run, 180, 470, DOWN);
      expect(until(run, ({ bumped }) => bumped > 0, 6)).toBe(false);
      expect(until(run, ({ bumped }) => bumped > 0, 3)).toBe(true);
    }
  });

  test.each(EVERY_LEVEL)('of level %i keep apart, in view and clear of the paddle', (level) => {
    const run = startAt(level);
    const kinds = new Set(obstacles(run.state).map(({ slot }) => slot.kind));
    expect(kinds.size).toBe(4);
    expect(obstacles(run.state).length - LEVELS[level].goal).toBeGreaterThanOrEqual(6);
    let [nearest, edge, lowest] = [Infinity, Infinity, 0];
    for (let moment = 0; moment < 120; moment++) {
      enter(run.state, 'serving');
      run.state.levelSeconds += 0.23;
      obstacles(run.step().state).forEach((one, index, all) => {
        nearest = Math.min(nearest, ...all.slice(0, index).map((other) => distance(one, other)));
        edge = Math.min(edge, one.x, FIELD.width - one.x, one.y);
        lowest = Math.max(lowest, one.y);
      });
    }
    expect(nearest).toBeGreaterThanOrEqual(2 * OBSTACLE.radius);
    expect(edge).toBeGreaterThanOrEqual(OBSTACLE.radius);
    expect(PADDLE.y - lowest).toBeGreaterThan(200);
  });
});

describe('the climb', () => {
  test.each(DIFFICULTIES)('on %s, each level is faster, longer and tighter', (difficulty) => {
    const served = EVERY_LEVEL.map((level) => startAt(level, difficulty).step(116).state);
    expect(rising(served.map(({ ball }) => speedOf(ball)))).toBe(true);
    expect(rising(served.map((state) => -spanOf(state)))).toBe(true);
    expect(rising(LEVELS.map(({ goal }) => goal))).toBe(true);
  });

  test('the same player drops more on the last levels than on the first', () => {
    const drops = (level) =>
      [1, 2, 3].reduce((sum, seed) => {
        const run = startAt(level, 'medium', seed, createBot(seed, NEWCOMER));
        run.state.lives = 50;
        until(run, ({ phase }) => phase === 'cheering', 120);
        return sum + run.heard.filter((name) => name === 'hurt').length;
      }, 0);
    expect(drops(LAST - 1) + drops(LAST)).toBeGreaterThan(2 * (drops(0) + drops(1) + 1));
  });

  test.each(DIFFICULTIES)('on %s, a finger clears every level and wins', (difficulty) => {
    const run = startAt(0, difficulty, 1, createBot(1, SHARP));
    for (const level of EVERY_LEVEL) {
      const cleared = (state) => state.level === level && state.phase === 'cheering';
      expect(until(run, cleared, 60)).toBe(true);
    }
    const result = run.finish();
    expect(result.outcome).toBe('won');
    expect(run.step(120).status()).toEqual(result);
  });

  test('the keys alone clear the last level', () => {
    const run = startAt(LAST, 'medium', 1, ({ ball, paddle }, hands) => {
      const gap = (ball.velocity.y > 0 ? landingOf(ball) : 180) - paddle.x;
      hands[gap < -16 ? 'press' : 'release']('left');
      hands[gap > 16 ? 'press' : 'release']('right');
    });
    expect(run.finish(90).outcome).toBe('won');
  });

  test('the backdrop scrolls, its near parts faster than its far ones', () => {
    const run = startRun(game, 1, 'medium');
    const scenery = () => run.picture().filter((it) => it.layer === 0 && it.shape === 'sprite');
    const before = scenery();
    run.step(60);
    const shifts = scenery().map(({ y }, index) => Math.round(y - before[index].y));
    expect(new Set(shifts.filter((shift) => shift > 0)).size).toBeGreaterThanOrEqual(3);
  });

  test('a drop costs a life and undoes harm, and the last one loses for good', () => {
    const run = emptied(flatOut());
    throwBall(run, 20, 560, DOWN);
    expect(run.step(80).state).toMatchObject({ phase: 'serving', lives: 2, size: 0, pace: 0 });
    run.state.lives = 1;
    throwBall(run, 20, 560, DOWN);
    const result = run.step(10).status();
    expect(result.outcome).toBe('lost');
    expect(run.step(200).status()).toEqual(result);
  });

  test('on hard, a finger that only wiggles loses within a minute', () => {
    for (const seed of [1, 2, 3]) {
      const run = startAt(0, 'hard', seed, ({ levelSeconds }, hands) =>
        hands.pointerMove(1, { x: 180 + 60 * Math.sin(levelSeconds * 6), y: 550 }, false),
      );
      run.hands.pointerDown(1, { x: 180, y: 550 }, false);
      expect(run.finish(60).outcome).toBe('lost');
    }
  });
});
