import { describe, expect, test } from 'vitest';
import { CENTRE, SIDES } from '../../src/cafe/duel';
import { DIFFICULTIES, FAR, FIELD, NEAR } from '../../src/cafe/game';
import { createComputer } from '../../src/cafe/games/pong/rules/computer';
import { strikeLevelOf } from '../../src/cafe/games/pong/rules/flight';
import game from '../../src/cafe/games/pong/game';
import { playStep } from '../../src/cafe/games/pong/rules/match';
import { reachOf, winnerOf } from '../../src/cafe/games/pong/rules/state';
import { FISH, FORWARD, PACES, ROOF, SMASH } from '../../src/cafe/games/pong/rules/tuning';
import { NO_INPUT } from '../../src/core/arcade-input';
import { clamp } from '../../src/core/geometry';
import { between, createRandom, pick } from '../../src/core/random';
import { sendOff, speedOf } from '../../src/engine/ball';
import { createBot } from './bots/pong';
import { lettering } from './lettering';
import { NEWCOMER, PRACTISED } from './people';
import { startRun } from './play';
import { inEnglish } from './words';

const FASTEST = PACES.hard.topSpeed * SMASH.boost;

function twoPeople(difficulty = 'medium', seed = 1) {
  const run = startRun(game, seed, { difficulty, seating: 'both' });
  run.state.world.calm = true;
  return { run, hands: run.hands, play: run.state.play };
}

/** Sends the ball at a side, to cross its paddle's face at `x` after `distance` down the roof. */
function shoot(play, side, x, { slant = 0, speed = 300, distance = 30 } = {}) {
  play.ball.x = x - Math.tan(slant) * distance;
  play.ball.y = strikeLevelOf(play.players[side]) + FORWARD[side] * distance;
  sendOff(play.ball, -FORWARD[side], slant, speed);
  Object.assign(play, { phase: 'rally', receiver: side });
}

/** Has a side return a ball, `impact` of the way from its paddle's middle to the right tip. */
function bat({ run, play }, side, impact) {
  const { paddle } = play.players[side];
  shoot(play, side, paddle.x + impact * reachOf(paddle), { distance: 1 });
  run.step(3);
}

function concede({ run, play }, side) {
  shoot(play, side, ROOF.left + 20);
  while (play.phase === 'rally') run.step();
}

const slantOf = ({ velocity }) => Math.atan2(velocity.x, Math.abs(velocity.y));
const placesOf = ({ players }) => players.map(({ paddle }) => Math.round(paddle.x));

describe('a match', () => {
  test.each(SIDES)('ends when side %i reaches 10, though only one ahead, and stays so', (side) => {
    const duel = twoPeople();
    for (let point = 0; point < 18; point++) concede(duel, point % 2);
    expect(duel.run.status().outcome).toBe('playing');
    concede(duel, 1 - side);
    const status = duel.run.status();
    expect(status).toMatchObject({ outcome: 'won', winner: side });
    expect(inEnglish(status.ending)).toContain('10 to 9');
    expect(duel.run.step(600).status()).toEqual(status);
  });

  test('shows each side its own name and score first', () => {
    const duel = twoPeople();
    concede(duel, NEAR);
    const { gauges, farGauges } = duel.run.read();
    expect(gauges[0]).toMatchObject({ label: 'Mochi', text: 0 });
    expect(farGauges[0]).toMatchObject({ label: 'Biscuit', text: 1 });
  });

  test.each(SIDES)('serves to side %i when it has lost a point, along the course shown', (side) => {
    const duel = twoPeople();
    const { run, play } = duel;
    const level = strikeLevelOf(play.players[side]);
    concede(duel, side);
    while (play.phase !== 'serve') run.step();
    const target = run.picture().find(({ y, stroke }) => y === level && stroke > 0);
    expect(run.step(55).state.play.ball).toMatchObject(CENTRE);
    while ((play.ball.y - level) * FORWARD[side] > 0) run.step();
    expect(Math.abs(play.ball.x - target.x)).toBeLessThan(3);
  });

  test('announces a match point, each side reading its own way up', () => {
    const duel = twoPeople();
    for (let point = 0; point < 9; point++) concede(duel, FAR);
    expect(duel.run.step(60 + 70).state.play.ball).toMatchObject(CENTRE);
    expect(lettering(duel.run).filter(({ text }) => !/\d/.test(text))).toMatchObject([
      { text: 'MATCH POINT', angle: 0 },
      { text: 'SAVE IT!', angle: Math.PI },
    ]);
  });

  test.each(['near', 'far'])('is lost within a minute by someone idle at the %s end', (seating) => {
    expect(startRun(game, 1, { difficulty: 'easy', seating }).finish(60).outcome).toBe('lost');
  });
});

describe('a hit', () => {
  test.each(SIDES)(
    'by side %i is aimed by the point of impact, and never dead straight',
    (side) => {
      const slants = [-1, -0.6, -0.3, 0, 0.3, 0.6, 1].map((impact) => {
        const duel = twoPeople();
        bat(duel, side, impact);
        expect(Math.sign(duel.play.ball.velocity.y)).toBe(FORWARD[side]);
        return slantOf(duel.play.ball);
      });
      for (let at = 1; at < slants.length; at++)
        expect(slants[at]).toBeGreaterThan(slants[at - 1] + 0.1);
      expect(slants[0]).toBeLessThan(-0.8);
      expect(slants.at(-1)).toBeCloseTo(-slants[0]);
      expect(Math.abs(slants[3])).toBeGreaterThan(0.05);
    },
  );

  test.each(DIFFICULTIES)('is faster than the last on %s, up to a limit', (difficulty) => {
    const duel = twoPeople(difficulty);
    const speeds = Array.from({ length: 30 }, (_, hit) => {
      bat(duel, hit % 2, 0.5);
      return speedOf(duel.play.ball);
    });
    for (let hit = 1; hit < 12; hit++) expect(speeds[hit]).toBeGreaterThan(speeds[hit - 1] + 10);
    for (const speed of speeds.slice(11)) expect(speed).toBeCloseTo(PACES[difficulty].topSpeed);
    concede(duel, NEAR);
    expect(speedOf(duel.run.step(60).state.play.ball)).toBeLessThan(speeds[0]);
  });

  test('on the bell is a smash', () => {
    const [smashed, plain] = [0.1, 0.3].map((impact) => {
      const duel = twoPeople();
      bat(duel, NEAR, impact);
      return speedOf(duel.play.ball);
    });
    expect(smashed).toBeGreaterThan(plain * 1.2);
  });

  test('at top speed frays the paddles, until the next serve', () => {
    const duel = twoPeople();
    const { paddle } = duel.play.players[NEAR];
    for (let hit = 0; hit < 12; hit++) bat(duel, hit % 2, 0.5);
    expect(paddle.width).toBe(PACES.medium.paddleWidth);
    for (let hit = 0; hit < 12; hit++) bat(duel, hit % 2, 0.5);
    expect(paddle.width).toBeLessThan(PACES.medium.paddleWidth / 2);
    concede(duel, NEAR);
    duel.run.step(100);
    expect(paddle.width).toBeCloseTo(PACES.medium.paddleWidth, 1);
  });

  test('through the fish lengthens the hitter’s paddle alone', () => {
    const duel = twoPeople();
    const { run, play } = duel;
    play.fishIn = 0;
    run.step(62);
    bat(duel, NEAR, 0.5);
    shoot(play, FAR, play.fish.x + play.fish.way * 8, { distance: 215 });
    run.step(35);
    const gains = play.players.map(({ paddle }) => paddle.width - PACES.medium.paddleWidth);
    expect(gains).toEqual([expect.closeTo(FISH.extraWidth, 0), 0]);
    expect(play.fish).toBeNull();
  });
});

describe('the fastest ball', () => {
  /** Below zero where the two overlap. */
  function gapBetween(ball, paddle) {
    const nearest = clamp(ball.x, paddle.x - paddle.width / 2, paddle.x + paddle.width / 2);
    return Math.hypot(ball.x - nearest, ball.y - paddle.y) - ball.radius - paddle.radius;
  }

  test.each(SIDES)('comes back from anywhere on side %i’s paddle, from tip to tip', (side) => {
    const { run, play } = twoPeople('hard');
    const { paddle } = play.players[side];
    const missed = [];
    for (const slant of [-0.9, -0.4, 0, 0.4, 0.9])
      for (let impact = -1; impact <= 1; impact += 0.125)
        for (const distance of [15, 19, 23, 27]) {
          // The course runs through the paddle's middle line, a ball and a half below its face.
          const x = paddle.x + impact * reachOf(paddle) - Math.tan(slant) * 18;
          shoot(play, side, x, { slant, distance, speed: FASTEST });
          play.rally = 0;
          if (run.step(6).state.play.rally !== 1) missed.push({ slant, impact, distance });
        }
    expect(missed).toEqual([]);
  });

  test('comes back from a paddle that sweeps across its course just in time', () => {
    const { run, hands, play } = twoPeople('hard');
    const { paddle } = play.players[NEAR];
    for (let distance = 8; distance < 22; distance++) {
      paddle.x = paddle.aim.x = 70;
      hands.pointerDown(0, { x: 300, y: 500 }, true);
      shoot(play, NEAR, 140, { distance, speed: FASTEST });
      play.rally = 0;
      expect(run.step(4).state.play.rally).toBe(1);
    }
  });

  test('is never in a wall or a lashing paddle, and never stalls or flattens', () => {
    const random = createRandom(5);
    const { run, hands, play } = twoPeople('hard');
    const { ball, players } = play;
    const worst = { gap: Infinity, aside: 0, slant: 0, speed: Infinity };
    for (let shot = 0; shot < 1200; shot++) {
      const side = shot % 2;
      const slant = between(random, -0.9, 0.9);
      const x = pick(random, [45, 315, between(random, 45, 315)]);
      shoot(play, side, x, { slant, speed: pick(random, [320, FASTEST]), distance: random() * 3 });
      play.rally = 11;
      players[1 - side].score = 0;
      for (let step = 0; step < 8 && play.phase === 'rally'; step++) {
        if (step % 3 === 0) hands.pointerDown(0, { x: random() * 360, y: ball.y }, true);
        run.step();
        worst.gap = Math.min(worst.gap, gapBetween(ball, players[side].paddle));
        worst.aside = Math.max(worst.aside, Math.abs(ball.x - CENTRE.x) + ball.radius);
        worst.slant = Math.max(worst.slant, Math.abs(slantOf(ball)));
        worst.speed = Math.min(worst.speed, speedOf(ball));
      }
    }
    expect(worst.gap).toBeCloseTo(0);
    expect(worst.aside).toBeCloseTo(CENTRE.x - ROOF.left);
    expect(worst.slant).toBeLessThan(1);
    expect(worst.speed).toBeCloseTo(320);
  });

  test('does not bounce for ever between two still paddles, dead in line', () => {
    const { run, play } = twoPeople('easy');
    shoot(play, NEAR, CENTRE.x, { speed: FASTEST });
    while (play.phase === 'rally' && run.steps < 600) run.step();
    expect(play.phase).toBe('cheer');
  });
});

describe('the computer', () => {
  /** The rules alone, with no picture, which would take most of the time. */
  function matchBetween(strengths, seed, difficulty = 'medium') {
    const { play } = twoPeople(difficulty, seed);
    const computers = SIDES.map((side) => createComputer(side, strengths[side], seed));
    play.show = undefined;
    for (let step = 0; step < 420 * 60 && !winnerOf(play); step++)
      playStep(
        play,
        computers.map((computer) => ({ ...NO_INPUT, stick: computer(play) })),
      );
    return play;
  }

  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('on %s beats itself on %s, from either side', (stronger, weaker) => {
    for (const seed of [1, 2]) {
      expect(winnerOf(matchBetween([stronger, weaker], seed)).side).toBe(NEAR);
      expect(winnerOf(matchBetween([weaker, stronger], seed)).side).toBe(FAR);
    }
  });

  test.each(DIFFICULTIES)('on %s ends every rally against itself', (strength) => {
    const play = matchBetween([strength, strength], 3, strength);
    expect(winnerOf(play)).toBeDefined();
    expect(play.longestRally).toBeLessThan(50);
  });

  test.each([90, 270])('on hard aims away from a rival who stands at %i', (x) => {
    const ways = [1, 2, 3, 4, 5, 6].map((seed) => {
      const run = startRun(game, seed, 'hard');
      run.hands.pointerMove(0, { x, y: 500 }, true);
      shoot(run.state.play, FAR, CENTRE.x, { distance: 300 });
      return Math.sign(run.step(65).state.play.ball.velocity.x);
    });
    expect(ways).toEqual(ways.map(() => Math.sign(CENTRE.x - x)));
  });

  test.each([
    ['easy', 'a newcomer', NEWCOMER],
    ['hard', 'practice', PRACTISED],
  ])('on %s is beaten by %s', (difficulty, _, skill) => {
    const run = startRun(game, 1, difficulty, createBot(1, skill));
    run.state.world.calm = true;
    expect(run.finish().outcome).toBe('won');
  });
});

describe('two people', () => {
  test('drag only their own paddles, both at once, in screen directions', () => {
    const { run, hands, play } = twoPeople();
    hands.pointerDown(1, { x: 40, y: FIELD.height - 20 }, false);
    hands.pointerDown(2, { x: 300, y: 20 }, false);
    run.step(5);
    expect(placesOf(play)).toEqual([180, 180]);
    hands.pointerMove(1, { x: 80, y: 100 }, false);
    run.step(5);
    expect(placesOf(play)).toEqual([230, 180]);
    hands.pointerMove(1, { x: 100, y: 100 }, false);
    hands.pointerMove(2, { x: 260, y: 20 }, false);
    run.step(5);
    expect(placesOf(play)).toEqual([255, 130]);
  });

  test.each(SIDES)('side %i’s keys move its paddle alone, as far as the wall', (side) => {
    const { run, hands, play } = twoPeople();
    hands.press('left', side);
    run.step(40);
    const { paddle } = play.players[side];
    expect(paddle.x - reachOf(paddle)).toBeCloseTo(ROOF.left);
    expect(placesOf(play)[1 - side]).toBe(180);
  });
});
