import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import game from '../../src/cafe/games/whack-a-mole/game';
import { poppersOf, targetOf } from '../../src/cafe/games/whack-a-mole/rules/garden';
import { MOLE_REACH } from '../../src/cafe/games/whack-a-mole/rules/tuning';
import { HOLE } from '../../src/cafe/games/whack-a-mole/view/garden-drawings';
import { createBot } from './bots/whack-a-mole';
import { NEWCOMER } from './people';
import { hit, startRun, tap } from './play';

const SLOW = { ...NEWCOMER, reaction: 0.65 };
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const molesUp = (garden) => poppersOf(garden).filter((it) => it.phase === 'up' && !it.isBomb);
const bombUp = (garden) => poppersOf(garden).find((it) => it.phase === 'up' && it.isBomb);
const perfect = (garden, hands) => molesUp(garden).forEach((it) => tap(hands, targetOf(it.hole)));

function waitFor(run, find) {
  while (!find(run.state) && run.status().outcome === 'playing') run.step();
  return find(run.state);
}

function twoMoles() {
  const run = startRun(game, 1, 'easy');
  waitFor(run, (garden) => molesUp(garden).length === 2);
  return { run, moles: molesUp(run.state) };
}

/** Every pop of a perfect run, with when and at what score it came. */
function popsOf(seed) {
  const run = startRun(game, seed, 'medium', perfect);
  const pops = new Map();
  while (!run.step().state.end)
    for (const popper of poppersOf(run.state))
      if (!pops.has(popper)) pops.set(popper, { ...popper, step: run.steps });
  return [...pops.values()];
}

test('four holes at first, scattered anew for each seed', () => {
  const layouts = seeds(20).map((seed) => game.create(seed, { difficulty: 'easy' }).holes);
  expect(layouts.map((holes) => holes.length)).toEqual(Array(20).fill(4));
  expect(new Set(layouts.map((holes) => holes[0].x)).size).toBe(20);
});

test('holes stay on the field, never overlap or share a tap, and each has its own key', () => {
  for (const seed of seeds(200)) {
    const { plots } = game.create(seed, { difficulty: 'easy' });
    const gaps = plots.flatMap((one, index) =>
      plots.slice(0, index).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(Math.max(HOLE.width, 2 * MOLE_REACH));
    const margins = plots.flatMap(({ x, y }) => [
      Math.min(x, FIELD.width - x) - HOLE.width / 2,
      FIELD.height - y - HOLE.height / 2,
    ]);
    expect(Math.min(...margins)).toBeGreaterThan(0);
    expect(new Set(plots.map(({ letter }) => letter)).size).toBe(9);
  }
});

test('moles come up in every hole, at uneven times', () => {
  const pops = popsOf(1);
  expect(new Set(pops.map(({ hole }) => hole)).size).toBe(9);
  const gaps = pops.slice(1, 11).map(({ step }, index) => step - pops[index].step);
  expect(new Set(gaps).size).toBeGreaterThan(4);
});

test('the hammer follows the pointer, and swings on a click', () => {
  const run = startRun(game, 1, 'easy');
  const { world, hammer, Swing } = run.state;
  const [from, to] = [100, 160].map((place) => {
    run.hands.pointerMove(0, { x: place, y: place * 2 }, true);
    run.step();
    return { x: world.Position.x[hammer], y: world.Position.y[hammer] };
  });
  expect(to.x - from.x).toBeCloseTo(60);
  expect(to.y - from.y).toBeCloseTo(120);

  run.hands.pointerDown(0, { x: 160, y: 320 }, true);
  run.step(4);
  const [swing] = query(world, [Swing]);
  expect(world.Look[swing].angle).toBeLessThan(world.Look[hammer].angle - 0.5);
  run.step(20);
  expect([query(world, [Swing]).length, world.Look[hammer].alpha]).toEqual([0, 1]);
});

test('a hit scores 1 and adds a third of a second, once', () => {
  const { run, moles } = twoMoles();
  const before = run.state.secondsLeft;
  for (let taps = 0; taps < 3; taps++) {
    tap(run.hands, targetOf(moles[0].hole));
    run.step();
  }
  expect(run.status().score).toBe(1);
  expect(run.state.secondsLeft).toBeCloseTo(before + 1 / 3 - 3 / 60, 6);
});

test('the bar holds 53 seconds, and the game ends when it has drained', () => {
  const run = startRun(game, 1, 'medium');
  const share = () => run.status().gauges[1].share;
  expect(share()).toBe(1);
  run.step(26.5 * 60);
  expect(share()).toBeCloseTo(0.5);
  expect(run.finish().outcome).toBe('lost');
  expect(run.steps / 60).toBeCloseTo(53, 1);
});

test('a tap hits only the hole under it, and nothing that is still underground', () => {
  const { run, moles } = twoMoles();
  tap(run.hands, { x: 180, y: 60 });
  tap(run.hands, moles[1].hole);
  run.step();
  expect(moles.map(({ phase }) => phase)).toEqual(['up', 'struck']);

  const early = waitFor(run, (garden) => poppersOf(garden).find((it) => it.phase === 'rumbling'));
  tap(run.hands, targetOf(early.hole));
  expect(run.step().status().score).toBe(1);
});

test('several fingers hit several moles in one step', () => {
  const { run, moles } = twoMoles();
  moles.forEach(({ hole }, finger) => run.hands.pointerDown(finger, targetOf(hole), false));
  expect(run.step().status().score).toBe(2);
});

test('keys alone score as much as taps', () => {
  const typist = (garden, hands) =>
    molesUp(garden).forEach(({ hole }) => hit(hands, `Key${hole.letter}`));
  const [typed, tapped] = [typist, perfect].map((it) => startRun(game, 3, 'hard', it).finish());
  expect(typed).toEqual(tapped);
  expect(typed.score).toBeGreaterThan(100);
});

test('about one pop in ten is a bomb, and never one of the first', () => {
  const runs = seeds(4).map(popsOf);
  const pops = runs.flat();
  const share = pops.filter(({ isBomb }) => isBomb).length / pops.length;
  expect(Math.abs(share - 0.1)).toBeLessThan(0.015);
  expect(runs.flatMap((run) => run.slice(0, 6)).some(({ isBomb }) => isBomb)).toBe(false);
});

test.each(['easy', 'medium', 'hard'])('on %s a bomb stays a second, then is safe', (difficulty) => {
  const run = startRun(game, 1, difficulty);
  const { hole } = waitFor(run, bombUp);
  const since = run.steps;
  waitFor(run, (garden) => !bombUp(garden));
  expect((run.steps - since) / 60).toBeCloseTo(1, 1);
  tap(run.hands, targetOf(hole));
  expect(run.step().status().outcome).toBe('playing');
});

test('hitting a bomb ends the game in a blast, after which nothing counts', () => {
  const run = startRun(game, 1, 'easy');
  tap(run.hands, targetOf(waitFor(run, bombUp).hole));
  const ended = run.step().status();
  expect(ended).toMatchObject({ outcome: 'lost', score: 0 });
  expect(run.heard).toContain('blast');
  perfect(run.state, run.hands);
  expect(run.step(90).status()).toEqual(ended);
});

test('levels add holes, and bring moles faster and for less long', () => {
  const run = startRun(game, 1, 'medium', perfect);
  const holesAt = (score) => {
    waitFor(run, (garden) => garden.score >= score);
    return run.state.holes.length;
  };
  expect([10, 12, 24, 60, 100].map(holesAt)).toEqual([4, 5, 6, 9, 9]);

  const moles = popsOf(1).filter(({ isBomb }) => !isBomb);
  expect(moles[130].step - moles[100].step).toBeLessThan(0.7 * (moles[30].step - moles[0].step));
  expect(moles[100].stay).toBeLessThan(0.7 * moles[0].stay);
});

test('a slow newcomer lasts the first half minute, with a hit every two seconds', () => {
  for (const seed of seeds(6)) {
    const run = startRun(game, seed, 'easy', createBot(seed, SLOW)).step(30 * 60);
    expect(run.status().outcome).toBe('playing');
    expect(run.status().score).toBeGreaterThanOrEqual(15);
  }
});

test('a late tap, meant for a mole that has gone, never meets a bomb', () => {
  for (const seed of seeds(6)) {
    const run = startRun(game, seed, 'hard', createBot(seed, SLOW));
    run.finish();
    expect(run.state.end).toBe('time');
  }
});
