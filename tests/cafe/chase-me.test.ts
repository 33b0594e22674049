import { query, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { addVacuum } from '../../src/cafe/games/chase-me/rules/arrivals';
import card from '../../src/cafe/games/chase-me/card';
import game from '../../src/cafe/games/chase-me/game';
import { isSolid, vacuumsOf } from '../../src/cafe/games/chase-me/rules/state';
import { CAT, FLOOR, isBoss } from '../../src/cafe/games/chase-me/rules/tuning';
import { distance } from '../../src/core/geometry';
import { speedOf } from '../../src/engine/ball';
import { createBot } from './bots/chase-me';
import { NEWCOMER, PRACTISED } from './people';
import { startRun } from './play';
import { inEnglish } from './words';

const SEEDS = [1, 2, 3, 4, 5, 6];
const LEVEL = 30 * 60;

const immortal = (state) => (state.cat.mercy = 1);
const texts = (run) => run.read().gauges.map(({ text }) => text);
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Without particles, which only cost time here. */
function start(seed, wishes, player?) {
  const run = startRun(game, seed, wishes, player);
  run.state.world.calm = true;
  return run;
}

function clearFloor({ state }) {
  for (const entity of Array.from(query(state.world, [state.Vacuum])))
    removeEntity(state.world, entity);
}

function emptyKitchen(player?) {
  const run = start(1, 'medium', player);
  clearFloor(run);
  return run;
}

/** Runs the last step of the level before, and returns the pursuers that it calls. */
function skipTo(run, level) {
  clearFloor(run);
  Object.assign(run.state, { level: level - 1, steps: (level - 1) * LEVEL - 1 });
  return vacuumsOf(run.step().state);
}

function release({ state }, kind, x, y, velocity = {}) {
  const vacuum = addVacuum(state, kind, { x, y }, 0);
  Object.assign(vacuum.velocity, velocity);
  return vacuum;
}

function stepUntil(run, done) {
  for (let step = 0; step < LEVEL && !done(); step++) run.step();
}

describe('the clock', () => {
  test('counts down 30 s in the first level, and the score is the whole seconds survived', () => {
    const run = emptyKitchen();
    expect(texts(run).slice(0, 2)).toEqual(['30 s', 'level 1 of 8']);
    expect(run.step(LEVEL - 1).status().score).toBe(29);
    expect(texts(run).slice(0, 2)).toEqual(['1 s', 'level 1 of 8']);
    expect(run.step().status().score).toBe(30);
    expect(texts(run).slice(0, 2)).toEqual(['30 s', 'level 2 of 8']);
    expect([card.scoring, inEnglish(card.withUnit(30))]).toEqual(['points', '30 s']);
  });

  test('stops for good at the last catch', () => {
    const run = start(1, 'medium');
    const end = run.finish();
    expect(end).toMatchObject({ outcome: 'lost', score: Math.floor((run.steps - 1) / 60) });
    expect(run.step(LEVEL).status()).toEqual(end);
  });
});

describe('a pursuer', () => {
  test('gathers speed towards the cat by its pull, up to a top speed', () => {
    const run = emptyKitchen(immortal);
    Object.assign(run.state.cat, { y: 570, aim: { x: 180, y: 570 } });
    const vacuum = release(run, 'tracker', 180, 150);
    const speeds = Array.from({ length: 170 }, () => run.step() && vacuum.velocity.y);
    expect(speeds[0]).toBeCloseTo(vacuum.pull / 60);
    expect(speeds[29] / vacuum.pull).toBeCloseTo(0.5, 1);
    expect(Math.max(...speeds)).toBeCloseTo(vacuum.topSpeed);
    expect(speeds.at(-1)).toBeCloseTo(vacuum.topSpeed);
  });

  test.each([
    ['x', -1, 22, 400],
    ['x', 1, 338, 400],
    ['y', -1, 180, 140],
    ['y', 1, 180, 578],
  ])('bounces off the wall across %s, heading %i', (axis, way, x, y) => {
    const run = emptyKitchen();
    const vacuum = release(run, 'tracker', x, y, { [axis]: way * 120 });
    run.step(4);
    expect(vacuum.velocity[axis] * -way).toBeGreaterThan(100);
  });

  test('overshoots a side-step and crashes, which earns no score', () => {
    const run = emptyKitchen();
    Object.assign(run.state.cat, { y: 540, aim: { x: 180, y: 540 } });
    const vacuum = release(run, 'tracker', 180, 300, { y: 140 });
    stepUntil(run, () => vacuum.y > 490);
    run.hands.pointerMove(0, { x: 226, y: 540 }, true);
    stepUntil(run, () => vacuum.mode === 'dizzy');
    expect(run.state).toMatchObject({ lives: 3, dodges: 1 });
    expect(run.heard).toEqual(expect.arrayContaining(['page', 'bonk']));
    expect(run.status().score).toBe(Math.floor(run.steps / 60));
  });

  test('keeps its distance from the rest of the pack, and stays on the floor', () => {
    const run = start(1, { dials: { pursuers: 8 } }, immortal).step(300);
    const pack = vacuumsOf(run.state);
    const gaps = Array.from({ length: 100 }, () => {
      run.step(10);
      expect(
        pack.filter(
          ({ x, y }) => x < FLOOR.left || x > FLOOR.right || y < FLOOR.top || y > FLOOR.bottom,
        ),
      ).toEqual([]);
      return pack.map((one) => Math.min(...pack.map((other) => distance(one, other) || Infinity)));
    }).flat();
    expect(Math.min(...gaps)).toBeGreaterThan(24);
    expect(mean(gaps)).toBeGreaterThan(45);
  });

  test.each([1, 8])(
    'is shown first and never wakes near a cat that runs at it, of %i',
    (pursuers) => {
      for (const level of [2, 7, 12]) {
        const run = start(level, { difficulty: 'hard', dials: { levels: 12, pursuers } }, immortal);
        let waiting = skipTo(run, level);
        expect(waiting.filter(isSolid)).toEqual([]);
        for (let step = 1; step < 600 && waiting.length > 0; step++) {
          run.hands.pointerMove(0, { x: waiting[0].x, y: waiting[0].y }, true);
          run.step();
          for (const woken of waiting.filter(isSolid)) {
            expect(step).toBeGreaterThan(120);
            expect(distance(woken, run.state.cat) - woken.radius).toBeGreaterThan(50);
          }
          waiting = waiting.filter((vacuum) => !isSolid(vacuum));
        }
        expect(waiting).toEqual([]);
      }
    },
  );
});

describe('the levels', () => {
  test.each(['easy', 'medium', 'hard'])('each add pursuers, speed and pull on %s', (difficulty) => {
    const run = start(1, difficulty);
    let before = vacuumsOf(run.state);
    for (let level = 2; level <= 8; level++) {
      const now = skipTo(run, level);
      const [old, fresh] = [before, now].map((all) => all.find(({ kind }) => kind === 'tracker'));
      expect(now.length).toBeGreaterThan(before.length);
      expect(fresh.topSpeed).toBeGreaterThan(old.topSpeed);
      expect(fresh.pull).toBeGreaterThan(old.pull);
      before = now;
    }
  });

  test('bring a boss after level 3 and a second after level 6', () => {
    const run = start(1, 'medium');
    const bosses = [3, 4, 6, 7, 8].map((level) =>
      skipTo(run, level)
        .map(({ kind }) => kind)
        .filter(isBoss)
        .sort()
        .join(),
    );
    expect(bosses).toEqual(['', 'ram', 'ram', 'cyclone,ram', 'cyclone,ram']);
  });

  test('give back a life only when cleared untouched, and sweep the old pursuers away', () => {
    const run = emptyKitchen();
    release(run, 'tracker', 180, 300);
    stepUntil(run, () => run.state.lives < 3);
    expect(run.step(60).state.lives).toBe(2);
    run.state.steps = LEVEL - 1;
    expect(vacuumsOf(run.step(100).state).map(({ mode }) => mode)).toEqual(Array(3).fill('coming'));
    expect(run.state.lives).toBe(2);
    skipTo(run, 3);
    expect(run.state.lives).toBe(3);
  });

  test('begin with nine lives once level 4 is past, and not before', () => {
    const run = start(1, 'medium');
    const lives = [4, 5, 8].map((level) => {
      Object.assign(run.state, { lives: 1, spotless: false });
      skipTo(run, level);
      return run.state.lives;
    });
    expect(lives).toEqual([1, 9, 9]);
  });
});

describe('the bosses', () => {
  test('the ram warns, then charges along that line until a wall stuns it', () => {
    const run = emptyKitchen(immortal);
    const ram = release(run, 'ram', 180, 160);
    stepUntil(run, () => ram.mode === 'warn');
    const warnedAt = run.steps;
    run.hands.pointerMove(0, { x: 40, y: 300 }, true);
    stepUntil(run, () => ram.mode === 'strike');
    expect(run.steps - warnedAt).toBeGreaterThan(45);
    run.step(40);
    expect(speedOf(ram)).toBeGreaterThan(CAT.topSpeed);
    stepUntil(run, () => ram.mode !== 'strike');
    expect(ram).toMatchObject({ mode: 'dizzy', ...near(180, FLOOR.bottom - ram.radius) });
  });

  test('the cyclone draws the cat in, but can be outrun', () => {
    const run = emptyKitchen();
    const cyclone = Object.assign(release(run, 'cyclone', 180, 220), { mode: 'warn' });
    const drawnTo = distance(run.step(30).state.cat, cyclone);
    expect(drawnTo).toBeLessThan(140);
    run.hands.press('down');
    expect(distance(run.step(30).state.cat, cyclone)).toBeGreaterThan(drawnTo + 40);
  });
});

describe('the settings', () => {
  test.each([
    [1, 1, 1],
    [1, 8, 8],
    [12, 1, 14],
    [12, 8, 21],
  ])(
    'give %i levels, with %i pursuers in the first and %i in the last',
    (levels, pursuers, last) => {
      const run = start(1, { dials: { levels, pursuers } }, immortal);
      expect(vacuumsOf(run.state)).toHaveLength(pursuers);
      expect(texts(run)).toContain(`level 1 of ${levels}`);
      if (levels > 1) skipTo(run, levels);
      expect(vacuumsOf(run.state)).toHaveLength(last);
      expect(run.step(400).picture().length).toBeLessThan(250);
      expect(run.finish()).toMatchObject({ outcome: 'won', score: levels * 30 });
    },
  );
});

describe('steering', () => {
  test('with no tilt reading, a finger drags from anywhere', () => {
    const run = emptyKitchen();
    run.hands.pointerDown(1, { x: 20, y: 580 }, false);
    expect(run.step(20).state.cat).toMatchObject(CAT.start);
    run.hands.pointerMove(1, { x: 44, y: 548 }, false);
    expect(run.step(30).state.cat).toMatchObject(
      near(180 + 24 * CAT.dragGain, 400 - 32 * CAT.dragGain),
    );
  });

  test('tilt alone steers, by as much as the phone leans', () => {
    const run = emptyKitchen();
    run.hands.lean({ x: -0.5, y: 0.25 });
    expect(game.controls.tilt).toBe(true);
    expect(run.step(60).state.cat).toMatchObject(
      near(180 - CAT.topSpeed / 2, 400 + CAT.topSpeed / 4),
    );
  });

  test.each([
    ['tilt', (hands) => hands.lean({ x: 0, y: -1 })],
    ['a key', (hands) => hands.press('up')],
    ['the mouse', (hands) => hands.pointerMove(0, { x: 180, y: 0 }, true)],
    [
      'a racing finger',
      (hands, steps) =>
        hands[steps ? 'pointerMove' : 'pointerDown'](1, { x: 9, y: 590 - steps * 15 }, false),
    ],
  ])('%s reaches the top speed and no more', (_, act) => {
    const run = emptyKitchen((state, hands) => act(hands, state.steps));
    const from = run.step(2).state.cat.y;
    expect(from - run.step(30).state.cat.y).toBeCloseTo(CAT.topSpeed / 2);
  });
});

describe('whole games', () => {
  test('on medium, level 4 stops a newcomer', () => {
    const reached = SEEDS.map((seed) => {
      const run = start(seed, 'medium', createBot(seed, NEWCOMER));
      run.finish(121);
      return run.state.level;
    });
    expect(Math.min(...reached)).toBeGreaterThan(2);
    expect(reached.filter((level) => level > 4).length).toBeLessThanOrEqual(1);
  });

  test.each([
    ['touch', false],
    ['tilt', true],
  ])('a newcomer clears a night of one level on medium by %s', (_, tilting) => {
    for (const seed of [1, 2, 3]) {
      const run = start(seed, { dials: { levels: 1 } }, createBot(seed, NEWCOMER, tilting));
      expect(run.finish()).toMatchObject({ outcome: 'won', score: 30 });
    }
  });

  test('a practised player clears all eight levels on easy, and is congratulated', () => {
    const run = start(1, 'easy', createBot(1, PRACTISED));
    const end = inEnglish(run.finish());
    expect(end).toMatchObject({ outcome: 'won', score: 240, headline: 'Well done!' });
    expect(end.ending).toMatch(/^Congratulations!/);
    game.paint(run.state, run.state.world.drawList);
    const words = run.state.world.drawList.marks.map((mark) => mark.drawing?.parts[0]?.text);
    expect(words).toContain('YOU MADE IT!');
    expect(run.step(120).read()).toEqual(end);
  });

  test.each([100, 150])('running in circles of radius %i fails by level 2', (radius) => {
    const circling = ({ cat }, hands) => {
      const angle = Math.atan2(cat.y - 360, cat.x - 180) + 0.2;
      const at = { x: 180 + Math.cos(angle) * radius, y: 360 + Math.sin(angle) * radius };
      hands.pointerMove(0, at, true);
    };
    for (const seed of [1, 2, 3])
      expect(start(seed, 'medium', circling).finish(60).outcome).toBe('lost');
  });

  test('standing still loses even the gentlest night', () => {
    for (const seed of SEEDS) {
      const run = start(seed, { difficulty: 'easy', dials: { levels: 1, pursuers: 1 } });
      expect(run.finish().outcome).toBe('lost');
    }
  });
});
