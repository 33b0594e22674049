import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import card from '../../src/cafe/games/dodge-the-droppings/card';
import game from '../../src/cafe/games/dodge-the-droppings/game';
import { droppingsOf } from '../../src/cafe/games/dodge-the-droppings/rules/state';
import {
  COLUMNS,
  columnX,
  HIT_ZONE,
  LEVELS,
  RELEASE_Y,
} from '../../src/cafe/games/dodge-the-droppings/rules/tuning';
import { createBot } from './bots/dodge-the-droppings';
import { NEWCOMER } from './people';
import { hit, startRun, tap } from './play';
import { inEnglish } from './words';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const LEAD_STEPS = 12;

/** Never types or plans: sidesteps a fifth of a second before a hit, to a side that is clear. */
function lastMomentDodger(state, hands) {
  const { now, column } = state;
  const coming = droppingsOf(state).filter((it) => it.passesAt > now);
  const clearUntil = (lane) =>
    Math.min(...coming.filter((it) => it.column === lane).map((it) => it.arrivesAt));
  if (clearUntil(column) - now > LEAD_STEPS) return;
  const left = column > 0 ? clearUntil(column - 1) : 0;
  const right = column < COLUMNS - 1 ? clearUntil(column + 1) : 0;
  hit(hands, left > right ? 'left' : 'right');
}

function droppingsDealt(seed, seconds) {
  const run = startRun(game, seed, 'medium', lastMomentDodger);
  const dealt = new Set();
  while (run.steps < seconds * 60) droppingsOf(run.step().state).forEach((it) => dealt.add(it));
  return [...dealt];
}

describe('the birds', () => {
  test('drop one dropping every third of a second on medium', () => {
    const releases = droppingsDealt(1, 120).map((it) => it.releasedAt);
    expect(releases).toHaveLength(360);
    expect(new Set(releases.slice(1).map((at, index) => at - releases[index]))).toEqual(
      new Set([20]),
    );
  });

  test('use every column, and many speeds', () => {
    const dealt = droppingsDealt(2, 150).slice(90);
    for (let column = 0; column < COLUMNS; column++)
      expect(dealt.filter((it) => it.column === column).length).toBeGreaterThan(dealt.length / 12);
    const speeds = dealt.map((it) => it.speed);
    expect(new Set(speeds).size).toBe(speeds.length);
    expect(Math.max(...speeds) / Math.min(...speeds)).toBeGreaterThan(1.6);
  });

  test('strain for over half a second before a dropping falls', () => {
    const run = startRun(game, 1, 'medium').step(20);
    const { world, Dropping } = run.state;
    const [first] = query(world, [Dropping]);
    run.step(32);
    expect(world.Position.y[first]).toBe(RELEASE_Y);
    run.step(10);
    expect(world.Position.y[first]).toBeGreaterThan(RELEASE_Y);
  });

  test.each(Object.keys(LEVELS))('never deal a wall or a trap on %s', (difficulty) => {
    for (const seed of [1, 2, 3])
      expect(startRun(game, seed, difficulty, lastMomentDodger).finish(100).outcome).toBe(
        'playing',
      );
  });
});

describe('the laptop', () => {
  test('moves one whole column for each press, and stops at the edge', () => {
    const run = startRun(game, 1, 'medium');
    const first = run.state.column;
    run.hands.press('right');
    expect(run.step(40).state.column).toBe(first + 1);
    expect(run.state.cat.x).toBeCloseTo(columnX(first + 1));
    for (let press = 0; press < 9; press++) hit(run.hands, 'left');
    expect(run.step().state.column).toBe(0);
  });

  test('moves one column towards a tap, even while the other thumb types', () => {
    const run = startRun(game, 1, 'medium');
    const first = run.state.column;
    tap(run.hands, { x: 355, y: 100 });
    hit(run.hands, 'type');
    expect(run.step().state).toMatchObject({ column: first + 1, typed: 1 });
    tap(run.hands, { x: columnX(first + 1) - 20, y: 580 });
    expect(run.step().state.column).toBe(first);
  });

  test('is lost to one hit, just as the dropping is seen to reach it', () => {
    const run = startRun(game, 3, 'medium');
    const { world, Dropping, column } = run.state;
    let lowest = 0;
    while (run.status().outcome === 'playing') {
      const overhead = [...query(world, [Dropping])].filter((it) => Dropping[it].column === column);
      lowest = Math.max(0, ...overhead.map((it) => world.Position.y[it]));
      run.step();
    }
    expect(run.status().outcome).toBe('lost');
    expect(Math.abs(lowest - HIT_ZONE.top)).toBeLessThan(4);
    expect(run.heard.filter((name) => name === 'hurt')).toHaveLength(1);
  });
});

describe('the assignment', () => {
  const barOf = (run) => run.status().gauges.find((gauge) => 'share' in gauge).share;

  test('grows with each separate press of TYPE or Space, and not by holding', () => {
    expect(inEnglish(game.controls.buttons)).toEqual([
      { id: 'type', label: 'TYPE', code: 'Space' },
    ]);
    const held = startRun(game, 1, 'medium', (_, hands) => hands.press('type')).step(60);
    const tapped = startRun(game, 1, 'medium', (_, hands) => hit(hands, 'type')).step(60);
    expect(barOf(held)).toBe(1 / LEVELS.medium.presses);
    expect(barOf(tapped)).toBe(60 / LEVELS.medium.presses);
  });

  test('wins when full, and scores the seconds taken to one decimal', () => {
    const run = startRun(game, 1, 'easy', createBot(1));
    const result = run.finish();
    expect([result.outcome, barOf(run), card.scoring]).toEqual(['won', 1, 'fastest']);
    expect(result.score).toBeCloseTo(Math.round(run.steps / 6) / 10);
    expect(run.read().gauges[0].text).toBe(`${result.score.toFixed(1)} s`);
    expect(run.step(120).status()).toEqual(result);
  });

  test('is lost if unfinished after five minutes', () => {
    const run = startRun(game, 1, 'easy', lastMomentDodger);
    expect(run.finish()).toMatchObject({ outcome: 'lost', score: 300 });
    expect([run.steps, run.state.end.how]).toEqual([300 * 60, 'late']);
  });

  test('grows twice as fast for two seconds after a close shave', () => {
    const run = startRun(game, 1, 'easy', lastMomentDodger);
    while (!run.heard.includes('bonk')) run.step();
    hit(run.hands, 'type');
    expect(run.step().state.typed).toBe(2);
    while (run.state.now < run.state.rushUntil) run.step();
    hit(run.hands, 'type');
    expect(run.step().state.typed).toBe(3);
  });
});

test('a slow newcomer usually survives the first half-minute on medium', () => {
  const survivors = SEEDS.filter(
    (seed) =>
      startRun(game, seed, 'medium', createBot(seed, NEWCOMER)).finish(30).outcome !== 'lost',
  );
  expect(survivors.length).toBeGreaterThan(SEEDS.length / 2);
});

test('the busiest frames of a hard run stay near 400 visible marks', () => {
  const run = startRun(game, 1, 'hard', createBot(1));
  const visibleMarks = () => run.picture().filter((mark) => mark.alpha > 0).length;
  const counts = Array.from({ length: 60 }, () => run.step(30) && visibleMarks());
  expect(Math.max(...counts)).toBeLessThan(450);
});
