import { describe, expect, test } from 'vitest';
import { CAT_COLORS } from '../../src/art/palette';
import { CENTRE, rivalOf, SIDES } from '../../src/cafe/duel';
import { DIFFICULTIES, FAR, NEAR, STEP_SECONDS } from '../../src/cafe/game';
import { createComputer } from '../../src/cafe/games/icey-impact/rules/computer';
import game from '../../src/cafe/games/icey-impact/game';
import { stepRules } from '../../src/cafe/games/icey-impact/rules/match';
import { createMatch, footing } from '../../src/cafe/games/icey-impact/rules/state';
import { ICES, RINK, SNOWBALL } from '../../src/cafe/games/icey-impact/rules/tuning';
import { distance } from '../../src/core/geometry';
import { between, createRandom } from '../../src/core/random';
import { speedOf } from '../../src/engine/ball';
import { createBot } from './bots/icey-impact';
import { NEWCOMER } from './people';
import { startRun } from './play';

const TOUCHING = SNOWBALL.radius * 2;
const TOP_SPEED = ICES.hard.push / ICES.hard.drag;
const BRINK = RINK.radii[0] + SNOWBALL.overhang - 1;

const seeds = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);
const counts = (play) => play.scores.map(({ knockOuts, coins }) => [knockOuts, coins]);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Two people, and no coins but those that a test adds. */
function emptyRink(difficulty = 'medium', seed = 1) {
  const run = startRun(game, seed, { difficulty, seating: 'both' });
  const { play } = run.state;
  play.coinIn = Infinity;
  return { run, play };
}

/** `x` and `y` are from the centre. */
function put(play, side, x, y, across = 0, down = 0) {
  const velocity = { x: across, y: down };
  Object.assign(play.balls[side], { x: CENTRE.x + x, y: CENTRE.y + y, velocity });
}

function spawnCoin(play, { x, y }, airborne) {
  play.coin = { x, y, airborne };
}

function tipOver(play, side) {
  const way = side === NEAR ? 1 : -1;
  put(play, side, 0, way * BRINK, 0, way * 200);
}

function stepUntil(run, done) {
  const limit = run.steps + 60 * 60;
  while (!done() && run.steps < limit) run.step();
  expect(done()).toBeTruthy();
}

describe('collisions', () => {
  const totals = ({ balls: [near, far] }) => [
    near.velocity.x + far.velocity.x,
    near.velocity.y + far.velocity.y,
    speedOf(near) ** 2 + speedOf(far) ** 2,
  ];

  test.each([0, 12, 30, 42])('keep momentum and energy, %i units off centre', (aside) => {
    const { run, play } = emptyRink();
    put(play, NEAR, aside, 35, 0, -320);
    put(play, FAR, 0, -35, 0, 90);
    const [across, down, energy] = totals(play);
    run.step(14);
    const kept = Math.exp(-play.ice.drag * 14 * STEP_SECONDS);
    const expected = [across * kept, down * kept, energy * kept ** 2];
    expect(run.heard).toContain('bonk');
    expect(totals(play)).toEqual(expected.map((total) => expect.closeTo(total, 6)));
    expect(Math.sign(play.balls[NEAR].velocity.x)).toBe(Math.sign(aside));
  });

  test('stop the striker dead when head-on, and part at a right angle when glancing', () => {
    const [headOn, glancing] = [0, 25].map((aside) => {
      const { run, play } = emptyRink();
      put(play, NEAR, aside, 60, 0, -300);
      put(play, FAR, 0, 0);
      run.step(10);
      return play.balls.map(({ velocity }) => velocity);
    });
    expect(headOn[NEAR].y).toBeCloseTo(0);
    expect(headOn[FAR].y).toBeLessThan(-240);
    expect(glancing[FAR].x).toBeLessThan(-100);
    expect(glancing[NEAR].x * glancing[FAR].x + glancing[NEAR].y * glancing[FAR].y).toBeCloseTo(0);
  });

  test.each([1, 5])('never overlap or pass through, at %i times top speed', (times) => {
    const random = createRandom(times);
    for (let trial = 0; trial < 60; trial++) {
      const { run, play } = emptyRink('hard');
      const start = between(random, 24, 50);
      put(play, NEAR, between(random, -45, 45), start, 0, -TOP_SPEED * times);
      put(play, FAR, 0, -start, 0, TOP_SPEED * times);
      const gaps = seeds(5).map(() => distance(...run.step().state.play.balls));
      expect(Math.min(...gaps)).toBeGreaterThan(TOUCHING - 1e-9);
      expect(run.heard.filter((name) => name === 'bonk')).toHaveLength(1);
    }
  });

  test('never stick, even when both lean on each other', () => {
    const { run, play } = emptyRink();
    put(play, NEAR, 0, SNOWBALL.radius);
    put(play, FAR, 0, -SNOWBALL.radius);
    run.hands.press('up', NEAR);
    run.hands.press('down', FAR);
    const gaps = seeds(300).map(() => distance(...run.step().state.play.balls));
    expect(Math.min(...gaps)).toBeGreaterThan(TOUCHING - 1e-9);
    expect(Math.max(...gaps.slice(-60))).toBeGreaterThan(TOUCHING + 20);
  });

  test('daze whoever was charged, and not the charger', () => {
    const { run, play } = emptyRink();
    put(play, NEAR, 0, 48, 0, -250);
    put(play, FAR, 0, 0);
    run.step();
    expect(play.balls.map(({ dazed }) => dazed > 0)).toEqual([false, true]);
  });
});

describe('two people', () => {
  test('both push in screen directions, with two thumbs at once', () => {
    const { run, play } = emptyRink();
    for (const [finger, y] of [560, 60].entries()) {
      run.hands.pointerDown(finger, { x: 100, y }, false);
      run.hands.pointerMove(finger, { x: 130, y: y - 30 }, false);
    }
    run.step(10);
    const [near, far] = play.balls.map(({ velocity }) => velocity);
    expect(distance(near, far)).toBeCloseTo(0, 9);
    expect(Math.min(near.x, -near.y)).toBeGreaterThan(30);
  });

  test('slide further on harder ice', () => {
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => {
      const { run, play } = emptyRink(difficulty);
      put(play, NEAR, 0, 0, 60, 0);
      run.step(120);
      return play.balls[NEAR].x - CENTRE.x;
    });
    expect(Math.min(medium / easy, hard / medium)).toBeGreaterThan(1.3);
  });

  test('each have their name and both counts, in their own colour', () => {
    const { run, play } = emptyRink();
    Object.assign(play.scores[FAR], { knockOuts: 2, coins: 1 });
    const { gauges, farGauges } = run.read();
    expect(gauges[0]).toMatchObject({ label: 'Mochi', color: CAT_COLORS.mochi });
    expect(farGauges[0]).toMatchObject({ label: 'Biscuit', color: CAT_COLORS.biscuit });
    expect(farGauges.slice(1).map(({ text }) => text)).toEqual(['2 / 3', '1 / 3']);
  });

  test.each([1, 2])('who never move are parted by the thaw, after a warning (seed %i)', (seed) => {
    const { run, play } = emptyRink('medium', seed);
    stepUntil(run, () => play.rink.crack);
    run.step(120);
    expect(play.rink.radius).toBe(RINK.radii[0]);
    expect(run.finish(240).outcome).toBe('won');
  });

  test('cannot both stay on the last of the ice', () => {
    const { run, play } = emptyRink();
    stepUntil(run, () => {
      if (play.phase !== 'sliding') return true;
      const { x, y } = play.rink;
      for (const side of SIDES)
        put(play, side, x - CENTRE.x + (side - 0.5) * TOUCHING, y - CENTRE.y);
      return false;
    });
    expect(play.rink.thaws).toBe(RINK.radii.length - 1);
  });
});

describe.each(SIDES)('side %i', (side) => {
  const rival = rivalOf(side);

  test('wins by three knock-outs, and for good', () => {
    const { run, play } = emptyRink();
    for (const knockOuts of [1, 2, 3]) {
      stepUntil(run, () => play.phase === 'sliding');
      put(play, rival, 110, 0);
      put(play, side, 55, 0, 300, 0);
      stepUntil(run, () => play.phase !== 'sliding');
      expect(play.scores[side].knockOuts).toBe(knockOuts);
    }
    const status = run.status();
    expect(run.read()).toMatchObject({
      winner: side,
      ending: expect.stringMatching(/3 knock-outs/),
    });
    tipOver(play, side);
    expect(run.step(200).status()).toEqual(status);
  });

  test('wins by three coins, none of which can be taken before it lands', () => {
    const { run, play } = emptyRink();
    for (const coins of [1, 2, 3]) {
      spawnCoin(play, play.balls[side], 0.5);
      run.step(25);
      expect([play.winner, play.scores[side].coins]).toEqual([null, coins - 1]);
      run.step(10);
    }
    expect(run.read()).toMatchObject({ winner: side, ending: expect.stringMatching(/3 coins/) });
  });

  test('drops a coin when it falls in, and takes none on the way', () => {
    const { run, play } = emptyRink();
    play.scores[side].coins = 2;
    tipOver(play, side);
    spawnCoin(play, { x: CENTRE.x, y: play.balls[side].y + (side === NEAR ? -10 : 10) }, 0);
    run.step();
    expect([play.winner, play.scores[side].coins, play.coin]).toEqual([null, 1, null]);
  });
});

describe('dead heats', () => {
  test.each([
    [0, 0],
    [2, 1],
    [1, 2],
    [2, 2],
  ])('falling together at %i to %i changes no score, and the round is replayed', (...before) => {
    const { run, play } = emptyRink();
    for (const side of SIDES) {
      Object.assign(play.scores[side], { knockOuts: before[side], coins: 1 });
      tipOver(play, side);
    }
    run.step();
    expect(play.balls.map(({ fallen }) => fallen)).toEqual([true, true]);
    stepUntil(run, () => play.phase === 'sliding');
    expect(counts(play)).toEqual(before.map((knockOuts) => [knockOuts, 1]));
  });

  test('a winning coin that both reach together is tossed up, for whoever then holds the spot', () => {
    const { run, play } = emptyRink();
    for (const score of play.scores) score.coins = 2;
    put(play, NEAR, 0, 37, 0, -100);
    put(play, FAR, 0, -37, 0, 100);
    spawnCoin(play, CENTRE, 0);
    run.step(20);
    expect([play.winner, play.coin.airborne > 0]).toEqual([null, true]);
    put(play, NEAR, 0, 80);
    put(play, FAR, 0, 0);
    expect(run.step(60).status().winner).toBe(FAR);
  });
});

test('coins are shown two seconds early, near the edge, and as far from one as from the other', () => {
  const random = createRandom(1);
  for (const seed of seeds(25)) {
    const { run, play } = emptyRink('medium', seed);
    put(play, NEAR, between(random, -90, 90), between(random, 25, 100));
    put(play, FAR, between(random, -90, 90), between(random, -100, -25));
    play.coinIn = 0;
    const { coin } = run.step().state.play;
    const [near, far] = play.balls.map((ball) => distance(ball, coin));
    expect(near).toBeCloseTo(far);
    expect(near).toBeGreaterThan(60);
    expect(footing(play.rink, coin)).toBeGreaterThan(15);
    expect(footing(play.rink, coin)).toBeLessThan(35);
    expect(coin.airborne).toBeGreaterThan(2);
  }
});

describe('the computer', () => {
  function playOut(seed, strengths) {
    const play = createMatch(seed, { seating: 'near', difficulty: 'medium', dials: {} });
    const [near, far] = SIDES.map((side) => createComputer(side, strengths[side], seed));
    let steps = 0;
    for (; play.winner === null && steps < 300 * 60; steps++)
      stepRules(play, [{ stick: near(play) }, { stick: far(play) }]);
    const { winner } = play;
    return { winner, seconds: steps / 60, byCoins: play.scores[winner].coins === 3 };
  }

  test.each([
    ['medium', 'easy', NEAR],
    ['easy', 'medium', FAR],
    ['hard', 'medium', NEAR],
    ['medium', 'hard', FAR],
  ])('%s at the near end and %s at the far: the stronger wins', (near, far, stronger) => {
    const wins = seeds(10).filter((seed) => playOut(seed, [near, far]).winner === stronger);
    expect(wins.length).toBeGreaterThanOrEqual(7);
  });

  test('equals are about even, win both ways, and take one to two minutes', () => {
    const matches = seeds(45).map((seed) => playOut(seed, Array(2).fill(DIFFICULTIES[seed % 3])));
    const shareOf = (holds) => matches.filter(holds).length / matches.length;
    expect(Math.abs(shareOf(({ winner }) => winner === NEAR) - 0.5)).toBeLessThan(0.17);
    expect(Math.abs(shareOf(({ byCoins }) => byCoins) - 0.5)).toBeLessThan(0.3);
    expect(Math.abs(median(matches.map(({ seconds }) => seconds)) - 90)).toBeLessThan(30);
  });

  test('loses to a newcomer on easy, and lets one last half a minute on medium', () => {
    const newcomer = (seed, difficulty) =>
      startRun(game, seed, difficulty, createBot(seed, NEWCOMER));
    const wins = seeds(4).filter((seed) => newcomer(seed, 'easy').finish().outcome === 'won');
    expect(wins.length).toBeGreaterThanOrEqual(3);
    for (const seed of seeds(3))
      expect(newcomer(seed, 'medium').finish(30).outcome).toBe('playing');
  });

  test.each(['near', 'far'])('beats an idle person at the %s end within a minute', (seating) => {
    expect(startRun(game, 1, { difficulty: 'easy', seating }).finish(60).outcome).toBe('lost');
  });
});
