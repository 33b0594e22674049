import { describe, expect, test } from 'vitest';
import game from '../../src/cafe/games/survive-the-semester/game';
import { EFFECTS } from '../../src/cafe/games/survive-the-semester/rules/kinds';
import { drop } from '../../src/cafe/games/survive-the-semester/rules/rain';
import { fallingThings } from '../../src/cafe/games/survive-the-semester/rules/state';
import { SEMESTER_SECONDS } from '../../src/cafe/games/survive-the-semester/rules/tuning';
import { Layer } from '../../src/core/draw-list';
import { createBot } from './bots/survive-the-semester';
import { NEWCOMER } from './people';
import { startRun } from './play';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** A run in which nothing falls but what the test drops. */
function quietRun(start = {}) {
  const run = startRun(game, 1, 'medium');
  Object.assign(run.state, { health: 50, joy: 50 }, start);
  run.state.rain.nextAt = Infinity;
  return run;
}

/** Lets one thing fall `aside` from the cat, and returns the change in health and in joy. */
function letFall(run, kind, aside = 0) {
  const { state } = run;
  const { health, joy } = state;
  drop(state, kind, { x: state.cat.x + aside, y: state.cat.y - 60 });
  while (fallingThings(state).length > 0) run.step();
  return [state.health - health, state.joy - joy].map((change) => Math.round(change) + 0);
}

describe('falling things', () => {
  test.each([
    ['sleep', 1, 0],
    ['yarn', 0, 1],
    ['pizza', 1, 1],
    ['coffee', -1, 1],
    ['deadline', -1, -1],
    ['germ', -1, 0],
  ])('%s moves health by sign %i and joy by sign %i', (kind, health, joy) => {
    expect(letFall(quietRun(), kind).map(Math.sign)).toEqual([health, joy]);
  });

  test('no two kinds act alike', () => {
    const changes = Object.keys(EFFECTS).map((kind) => String(letFall(quietRun(), kind)));
    expect(new Set(changes).size).toBe(changes.length);
  });

  test.each(['sleep', 'yarn', 'pizza', 'book', 'ace'])('missing %s costs', (kind) => {
    const run = quietRun({ streak: 7 });
    const [health, joy] = letFall(run, kind, 120);
    expect(health + joy).toBeLessThan(0);
    expect(run.state.streak).toBe(0);
  });

  test.each(['coffee', 'deadline', 'germ', 'fail'])('letting %s pass is free', (kind) => {
    const run = quietRun({ streak: 7 });
    expect([...letFall(run, kind, 120), run.state.streak]).toEqual([0, 0, 7]);
  });

  test('a graze catches a good thing but is spared by a bad one', () => {
    expect(letFall(quietRun(), 'sleep', 45)[0]).toBeGreaterThan(0);
    expect(letFall(quietRun(), 'deadline', 45)).toEqual([0, 0]);
  });

  test('a book blocks one hit only, and two hits never land at once', () => {
    const run = quietRun();
    letFall(run, 'book');
    expect(letFall(run, 'deadline')).toEqual([0, 0]);
    expect(letFall(run.step(60), 'deadline')[0]).toBeLessThan(0);
    expect(letFall(run, 'deadline')).toEqual([0, 0]);
  });

  test('streaks and coffee multiply points, and bars do not overflow', () => {
    const run = quietRun({ health: 99, streak: 10 });
    letFall(run, 'sleep');
    expect([run.state.score, Math.round(run.state.health)]).toEqual([30, 100]);
    letFall(run, 'coffee');
    letFall(run, 'sleep');
    expect(run.state.score).toBe(30 + 60 + 60);
  });
});

describe('the semester', () => {
  test.each(['health', 'joy'])('is lost when %s runs out', (bar) => {
    const run = quietRun({ [bar]: 3 });
    letFall(run, 'deadline');
    expect(run.status().outcome).toBe('lost');
    expect(run.read().ending).toContain(bar);
  });

  test('is won when the clock runs out, and then stands still', () => {
    const run = quietRun({ seconds: SEMESTER_SECONDS - 1 });
    expect(run.step(58).status().outcome).toBe('playing');
    const status = run.step(4).status();
    expect(status.outcome).toBe('won');
    expect(run.step(90).status()).toEqual(status);
  });

  test('starts harmless, brings Fs in exams alone, and spawns all above the field', () => {
    const run = startRun(game, 3, 'hard');
    const { state } = run;
    const known = new Set();
    const weeks = Array.from({ length: 12 }, () => new Set());
    while (state.outcome === 'playing') {
      const week = weeks[Math.floor(state.seconds / 7)];
      Object.assign(state, { health: 100, joy: 100 });
      run.step();
      for (const { entity, kind, y } of fallingThings(state)) {
        if (known.has(state.Thing[entity])) continue;
        known.add(state.Thing[entity]);
        week.add(kind);
        expect(y).toBeLessThan(-30);
      }
    }
    const numbersOf = (wanted) => weeks.flatMap((kinds, index) => (wanted(kinds) ? index + 1 : []));
    expect(run.steps / 60).toBeCloseTo(84, 1);
    expect(numbersOf((kinds) => kinds.has('fail'))).toEqual([6, 11, 12]);
    expect(numbersOf((kinds) => !kinds.has('fail') && !kinds.has('deadline'))).toEqual([1, 7]);
  });

  test('lets a slow, clumsy newcomer through its first half-minute', () => {
    for (const seed of SEEDS) {
      const run = startRun(game, seed, 'medium', createBot(seed, NEWCOMER));
      expect(run.step(30 * 60).status().outcome).toBe('playing');
    }
  });

  test.each([
    [70, 70, 'calm'],
    [95, 95, 'smug'],
    [15, 70, 'asleep'],
    [70, 15, 'crying'],
  ])('shows health %i and joy %i as a %s face', (health, joy, mood) => {
    expect(quietRun({ health, joy }).step().state.cat.mood).toBe(mood);
  });
});

describe('steering', () => {
  test('a finger drags from anywhere, and the cat does not jump under it', () => {
    const run = quietRun();
    run.hands.pointerDown(1, { x: 20, y: 590 }, false);
    expect(run.step(10).state.cat.x).toBe(180);
    run.hands.pointerMove(1, { x: 60, y: 590 }, false);
    expect(run.step(10).state.cat.x).toBeCloseTo(230);
  });

  test('the cat follows the mouse, and keys take over from a resting one', () => {
    const run = quietRun();
    run.hands.pointerMove(0, { x: 80, y: 100 }, true);
    expect(run.step(15).state.cat.x).toBeCloseTo(80);
    run.hands.press('right');
    expect(run.step(90).state.cat.x).toBeCloseTo(330);
  });

  test('flu slows the cat', () => {
    const [well, sick] = [quietRun(), quietRun()];
    letFall(sick, 'germ');
    for (const run of [well, sick]) run.hands.press('right');
    expect(sick.step(20).state.cat.x).toBeLessThan(well.step(20).state.cat.x - 20);
  });
});

describe('floating words', () => {
  const overlap = (one, other) =>
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2;
  const textOf = (mark) => mark.drawing?.parts[0]?.text;

  test.each([
    ['an upright phone', 1, 1],
    ['a sideways phone', 0.6, 1],
    ['large text', 0.75, 1.3],
  ])(
    'on %s have plates, and keep clear of the cat, the signs and each other',
    (_, zoom, textScale) => {
      const run = startRun(game, 2, 'hard', createBot(2, NEWCOMER));
      const { state } = run;
      const list = Object.assign(state.world.drawList, { zoom, textScale });
      const [said, faults] = [new Set(), []];
      state.world.calm = true;
      while (state.outcome === 'playing') {
        Object.assign(state, { health: 100, joy: 100 });
        run.step(5).paint();
        const marks = list.marks.slice(0, list.count);
        const cat = { x: state.cat.x, y: state.cat.y, width: 126, height: 126 };
        for (const note of marks.filter((it) => textOf(it) && it.layer !== Layer.front)) {
          const plate = marks[marks.indexOf(note) - 1];
          const others = [cat, ...marks.filter((it) => textOf(it) && it !== note)];
          const backed = plate.x === note.x && plate.y === note.y && plate.width > note.width;
          if (!backed || others.some((it) => overlap(plate, it))) faults.push(textOf(note));
          if (note.alpha === 1) said.add(textOf(note));
        }
      }
      expect(faults).toEqual([]);
      expect([...said]).toEqual(
        expect.arrayContaining([
          '+10',
          'MISSED',
          'FLUNKED!',
          'SLEEP: HEALTH',
          'STUDY: SHIELD',
          'HEALTH FOR JOY',
          'DEADLINE!',
          'FLU!',
        ]),
      );
    },
  );
});
