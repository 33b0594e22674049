import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import game from '../../src/cafe/games/survive/game';
import { spawnFish, spawnPowerUp } from '../../src/cafe/games/survive/rules/pickups';
import { flyingShots, spawnShot } from '../../src/cafe/games/survive/rules/shots';
import { clockOf } from '../../src/cafe/games/survive/rules/state';
import { FISH, NEAR_MISS, POINTS, SHIP, ZOOMIES } from '../../src/cafe/games/survive/rules/tuning';
import { circleOf } from '../../src/engine/entities';
import { createBot } from './bots/survive';
import { NEWCOMER } from './people';
import { startRun } from './play';

const DOWN = Math.PI / 2;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** Just past the lead-in, with no volleys or power-ups but those that a test adds. */
function emptySky() {
  const run = startRun(game, 1, 'medium');
  Object.assign(run.state.timers, { volley: Infinity, powerUp: Infinity, shoal: Infinity });
  return run.step(120);
}

function dropDart({ state }, aside = 0, above = 60) {
  return spawnShot(state, 'dart', { x: state.ship.x + aside, y: state.ship.y - above }, DOWN, 0);
}

function give(run, kind) {
  spawnPowerUp(run.state, kind, run.state.ship);
  run.step();
}

const immortal = (state) => (state.timers.mercy = 1);
const gauge = (run, label) => run.read().gauges.find((it) => it.label === label).text;
const speedOf = ({ state: { world } }, entity) =>
  Math.hypot(world.Velocity.x[entity], world.Velocity.y[entity]);
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

describe('the triangle', () => {
  test('follows the mouse, and stays on the field', () => {
    const run = emptySky();
    run.hands.pointerMove(0, { x: 60, y: 200 }, true);
    expect(run.step(25).state.ship).toMatchObject(near(60, 200));
    run.hands.pointerMove(0, { x: -99, y: 999 }, true);
    expect(run.step(35).state.ship).toMatchObject(near(SHIP.margin, FIELD.height - SHIP.margin));
  });

  test('is dragged from anywhere, and does not jump to the finger', () => {
    const run = emptySky();
    run.hands.pointerDown(1, { x: 20, y: 580 }, false);
    expect(run.step(20).state.ship).toMatchObject(SHIP.start);
    run.hands.pointerMove(1, { x: 70, y: 500 }, false);
    expect(run.step(20).state.ship).toMatchObject(near(SHIP.start.x + 50, SHIP.start.y - 80));
  });

  test('is steered by the keys, even with a mouse at rest on the field', () => {
    const run = emptySky();
    run.hands.pointerMove(0, SHIP.start, true);
    run.step().hands.press('left');
    run.step(20).hands.release('left');
    expect(run.step(20).state.ship).toMatchObject(near(180 - SHIP.keySpeed / 3, SHIP.start.y));
  });
});

describe('the clock', () => {
  test('waits through a two-second objective, then counts up and earns points', () => {
    const run = startRun(game, 1, 'hard', immortal).step(119);
    game.paint(run.state, run.state.world.drawList);
    const texts = run.state.world.drawList.marks.map((mark) => mark.drawing?.parts[0]?.text);
    expect(texts).toContain('OBJECTIVE');
    expect(query(run.state.world, [run.state.Shot])).toHaveLength(0);
    expect([gauge(run, 'Time'), run.status().score]).toEqual(['0:00', 0]);

    run.step(2 + 61 * 60);
    expect(gauge(run, 'Time')).toBe('1:01');
    expect(run.status().score - run.state.bonus).toBe(61 * POINTS.perSecond);
  });

  test('adds speed every five seconds, and only then', () => {
    const run = startRun(game, 1, 'medium', immortal).step(120);
    const speeds = Array.from({ length: 6 }, () => {
      const dart = dropDart(run.step(60), 100, 400);
      const speed = speedOf(run.step(), dart);
      run.step(89);
      return speed;
    });
    const changes = speeds.slice(1).map((speed, index) => Math.sign(speed - speeds[index]));
    expect(changes).toEqual([0, 1, 0, 1, 0]);
  });
});

describe('projectiles', () => {
  test('red flies straight, green weaves and blue turns towards the ship', () => {
    const [red, green, blue] = ['dart', 'saw', 'seeker'].map((kind) => {
      const run = emptySky();
      const shot = spawnShot(run.state, kind, { x: 60, y: 0 }, DOWN, 0);
      return Array.from({ length: 10 }, () => circleOf(run.step(12).state.world, shot).x - 60);
    });
    expect(Math.max(...red.map(Math.abs))).toBeCloseTo(0);
    expect(Math.min(Math.max(...green), -Math.min(...green))).toBeGreaterThan(20);
    expect(blue.at(-1)).toBeGreaterThan(30);
  });

  test('all three kinds come, each after a warning and from beyond the edge', () => {
    const run = startRun(game, 3, 'hard', immortal);
    const { world, Shot } = run.state;
    const seen = new Set();
    while (run.steps < 45 * 60) {
      for (const entity of query(run.step().state.world, [Shot])) {
        if (seen.has(Shot[entity])) continue;
        seen.add(Shot[entity]);
        const { x, y } = circleOf(world, entity);
        expect(Shot[entity].wait).toBeGreaterThan(0.7);
        expect(x < 0 || x > FIELD.width || y < 0).toBe(true);
      }
    }
    expect(new Set([...seen].map(({ kind }) => kind)).size).toBe(3);
  });

  test('three hits end the run and freeze its score, but two at once cost one life', () => {
    const run = emptySky();
    const lives = [1, 2, 3].map(() => {
      dropDart(run);
      dropDart(run);
      return run.step(135).state.lives;
    });
    expect(lives).toEqual([2, 1, 0]);
    const ended = run.status();
    expect(ended.outcome).toBe('lost');
    expect(run.step(120).status()).toEqual(ended);
  });

  test('one that clips a wing is a near miss, which pays once', () => {
    const run = emptySky();
    dropDart(run, 22);
    dropDart(run, 80);
    expect(run.step(60).state).toMatchObject({ lives: 3, nearMisses: 1, bonus: POINTS.nearMiss });
  });

  test('enough near misses let the ship ram them', () => {
    const run = emptySky();
    for (let count = 0; count < ZOOMIES.fullCharge; count += NEAR_MISS.charge) dropDart(run, 25);
    const { bonus } = run.step(40).state;
    dropDart(run);
    expect(run.step(30).state).toMatchObject({ lives: 3, bonus: bonus + POINTS.smash });
  });
});

test('even in the zoomies, at most three of the tunnel’s rings go by in a second', () => {
  const run = startRun(game, 1, 'hard', (state) => (state.timers.zoomies = 1)).step(7 * 60);
  const before = run.state.tunnel.travel;
  const rings = run.step(60).state.tunnel.travel - before;
  expect(rings).toBeGreaterThan(2);
  expect(rings).toBeLessThanOrEqual(3);
});

test('a fish pays once, and charges the zoomies', () => {
  const run = emptySky();
  spawnFish(run.state, { x: SHIP.start.x, y: SHIP.start.y - 60 });
  expect(run.step(60).state).toMatchObject({ bonus: POINTS.fish, charge: FISH.charge });
});

describe('power-ups', () => {
  test('a shield takes one hit', () => {
    const run = emptySky();
    give(run, 'shield');
    dropDart(run);
    expect(run.step(150).state.lives).toBe(3);
    dropDart(run);
    expect(run.step(30).state.lives).toBe(2);
  });

  test('slow time halves their speed', () => {
    const run = emptySky();
    const dart = dropDart(run, 100, 400);
    const before = speedOf(run.step(), dart);
    give(run, 'slow');
    expect(speedOf(run.step(), dart)).toBeLessThan(before / 2);
  });

  test('a paw blast clears the field', () => {
    const run = emptySky();
    for (const aside of [-150, 0, 150]) dropDart(run, aside, 420);
    give(run, 'blast');
    expect(flyingShots(run.step(45).state)).toEqual([]);
  });

  test('a heart gives back a life, up to three', () => {
    const run = emptySky();
    run.state.lives = 2;
    give(run, 'life');
    give(run, 'life');
    expect(run.state.lives).toBe(3);
  });

  test('every kind turns up within a minute', () => {
    const run = startRun(game, 1, 'easy', immortal);
    const kinds = new Set();
    for (let second = 0; second < 60; second++) {
      run.state.lives = 2;
      for (const entity of query(run.step(60).state.world, [run.state.PowerUp]))
        kinds.add(run.state.PowerUp[entity]);
    }
    expect(kinds.size).toBe(4);
  });
});

test('an idle player soon loses, and a newcomer lasts half a minute', () => {
  for (const seed of SEEDS) {
    expect(startRun(game, seed, 'easy').finish(25).outcome).toBe('lost');
    const newcomer = startRun(game, seed, 'medium', createBot(seed, NEWCOMER));
    newcomer.finish(33);
    expect(clockOf(newcomer.state)).toBeGreaterThan(30);
  }
});
