import { getAllEntities, query, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, FIELD } from '../../src/cafe/game';
import game from '../../src/cafe/games/the-martian/game';
import { drive, parkedAt, valueAt } from '../../src/cafe/games/the-martian/rules/drive';
import { FORMATIONS, gapTo, HAZARD_REACH } from '../../src/cafe/games/the-martian/rules/hazards';
import { spawnHazard, spawnLine } from '../../src/cafe/games/the-martian/rules/run';
import { Terrain } from '../../src/cafe/games/the-martian/rules/terrain';
import {
  CHALLENGES,
  COURSE,
  PEDALS,
  POINTS,
  ROVER,
} from '../../src/cafe/games/the-martian/rules/tuning';
import { WARNING } from '../../src/cafe/games/the-martian/view/scenery-drawings';
import { createBot } from './bots/the-martian';
import { hit, startRun, tap } from './play';
import { BEAT, findWay, hintsOf, layCourse, PAST_TOP_SPEED } from './martian-course';

const FLOOR = 450;
const THUMB = { x: 300, y: 560 };
const FLAT = { groundAt: () => FLOOR };

/** A player who holds the space bar in the given beats. */
function replay(way) {
  let steps = 0;
  return (_, hands) => hands[way[Math.floor(steps++ / BEAT)] ? 'press' : 'release']('Space');
}

/** With nothing on it but what a test adds. */
function emptyLand(terrain = FLAT, x = 0) {
  const run = startRun(game, 1, 'medium');
  const { state } = run;
  for (const entity of getAllEntities(state.world)) removeEntity(state.world, entity);
  state.planner.scout.x = Infinity;
  state.terrain = terrain;
  Object.assign(state.rover, parkedAt(state, x));
  return run.step();
}

function highestRise(run, steps = 100) {
  const start = run.state.rover.y;
  return Math.max(...Array.from({ length: steps }, () => start - run.step().state.rover.y));
}

function stepUntil(run, done) {
  while (!done(run.state.rover)) run.step();
  return run;
}

const gauge = (run, label) => run.read().gauges.find((it) => it.label === label).text;

describe('the course', () => {
  test.each(DIFFICULTIES)(
    'on %s, a way found survives the real game, with few entities',
    (level) => {
      const course = layCourse(7, level, (level === 'hard' ? 3 : 1) * PAST_TOP_SPEED);
      const run = startRun(game, 7, level, replay(findWay(course)));
      run.state.world.calm = true;
      let most = 0;
      while (run.state.rover.x < course.length - 100 && !run.state.crash)
        most = Math.max(most, getAllEntities(run.step(20).state.world).length);
      expect(run.status().outcome).toBe('playing');
      expect(most).toBeLessThan(80);
      expect(run.picture().length).toBeLessThan(250);
    },
  );

  test('the search rejects what is impossible only in sequence, or only on its slope', () => {
    const road = { terrain: FLAT, challenge: CHALLENGES.medium };
    const passes = (hazards, on = road) => findWay({ road: on, hazards, length: 480 }) !== null;
    const spire = { kind: 'spire', x: 200, y: FLOOR };
    const saucers = [80, 130, 180].map((rise) => ({ kind: 'saucer', x: 240, y: FLOOR - rise }));
    expect([passes([spire]), passes(saucers)]).toEqual([true, true]);
    expect(passes([spire, ...saucers])).toBe(false);

    const cliff = { ...road, terrain: { groundAt: (x) => (x < 170 ? FLOOR : FLOOR - 120) } };
    expect(passes([{ ...spire, x: 175 }])).toBe(true);
    expect(passes([{ ...spire, x: 175, y: FLOOR - 120 }], cliff)).toBe(false);
  });

  test.each(DIFFICULTIES)('on %s, its crystals are safe to follow, early or late', (level) => {
    for (const [seed, lateness] of [-3, 0, 3].entries()) {
      const { road, stretches, hazards, length } = layCourse(seed, level, PAST_TOP_SPEED);
      const hints = hintsOf(stretches);
      const motion = parkedAt(road, 0);
      let closest = Infinity;
      for (let holdFor = 0; motion.x < length; holdFor--) {
        const stride = valueAt(road.challenge.speed, motion.x) / 60;
        const pressed = motion.x > hints[0]?.x + (lateness - 1.5) * stride;
        if (pressed) holdFor = hints.shift().beats * BEAT;
        drive(road, motion, pressed, holdFor > 0);
        if (hazards[0]?.x < motion.x - HAZARD_REACH) hazards.shift();
        for (const it of hazards.slice(0, 4))
          closest = Math.min(closest, gapTo(it, motion.x, motion.y));
      }
      expect(closest).toBeGreaterThan(0);
    }
  });

  test('offers every formation, and fish off the safe path', () => {
    const { stretches } = layCourse(1, 'hard', 3 * COURSE.topSpeedAt);
    const kinds = stretches.map(({ move, hazards }) => [move, ...hazards.map((it) => it.kind)]);
    expect(new Set(kinds.map(String)).size).toBe(FORMATIONS.length);
    expect(stretches.filter(({ fish }) => fish).length).toBeGreaterThan(10);
  });

  test('is uneven, has no cliffs, and stays on the field', () => {
    const terrain = new Terrain(3);
    const levels = Array.from({ length: 3000 }, (_, index) => terrain.groundAt(index * 10));
    const slopes = levels.slice(1).map((level, index) => Math.abs(level - levels[index]) / 10);
    expect(Math.max(...levels) - Math.min(...levels)).toBeGreaterThan(150);
    expect(Math.max(...levels)).toBeLessThan(FIELD.height - 30);
    expect(slopes.filter((slope) => slope > 0.2).length).toBeGreaterThan(slopes.length / 2);
    expect(Math.max(...slopes)).toBeLessThan(1.8);
  });

  test('warns of a rock before it comes into view', () => {
    const run = emptyLand();
    const warned = () =>
      run.picture() && run.state.world.drawList.marks.some((it) => it.drawing === WARNING);
    expect(warned()).toBe(false);
    spawnHazard(run.state, { kind: 'stone', x: FIELD.width + 100, y: FLOOR });
    expect(warned()).toBe(true);
  });
});

describe('the rover', () => {
  const key = (name) => [(hands) => hands.press(name), (hands) => hands.release(name)];
  const pointer = (isMouse) => [
    (hands) => hands.pointerDown(1, THUMB, isMouse),
    (hands) => hands.pointerUp(1),
  ];
  const CONTROLS = {
    'the space bar': key('Space'),
    'the up key': key('up'),
    'the mouse': pointer(true),
    'a finger': pointer(false),
    'a stick': [(hands) => hands.lean({ x: 0, y: -1 }), (hands) => hands.lean({ x: 0, y: 0 })],
  };

  test.each(Object.keys(CONTROLS))('jumps by %s, higher for a longer hold', (name) => {
    const [down, up] = CONTROLS[name];
    const [hop, middling, leap] = [1, 12, 30].map((steps) => {
      const run = emptyLand();
      down(run.hands);
      const rise = FLOOR - run.step(steps).state.rover.y;
      up(run.hands);
      return rise + highestRise(run);
    });
    expect(hop).toBeGreaterThan(60);
    expect(middling).toBeGreaterThan(hop + 30);
    expect(leap).toBeGreaterThan(middling + 30);
  });

  test('takes a tap within one step, but neither jumps in the air nor repeats a hold', () => {
    const [once, twice, holding] = [emptyLand(), emptyLand(), emptyLand()];
    for (const run of [once, twice]) tap(run.hands, THUMB);
    hit(twice.step(20).hands, 'Space');
    expect(once.step(40).state.rover.y).toBeLessThan(FLOOR);
    expect(twice.step(20).state.rover.y).toBe(once.state.rover.y);
    holding.hands.press('Space');
    expect(highestRise(holding.step(100))).toBe(0);
  });

  test('remembers a press made just before it lands', () => {
    const run = emptyLand();
    hit(run.hands, 'Space');
    hit(stepUntil(run, ({ y, fall }) => fall > 0 && y > FLOOR - 20).hands, 'Space');
    expect(highestRise(run)).toBeGreaterThan(40);
  });

  test('can jump just after it has left a ledge, but not long after', () => {
    const [soon, late] = [3, 24].map((steps) => {
      const run = emptyLand({ groundAt: (x) => (x < 50 ? FLOOR : FLOOR + 500) });
      hit(stepUntil(run, ({ x }) => x > 50).step(steps).hands, 'Space');
      return highestRise(run, 30);
    });
    expect(soon).toBeGreaterThan(60);
    expect(late).toBeLessThan(0);
  });

  test('jumps higher from a climb, and is thrown by a crest', () => {
    const ramp = { groundAt: (x) => FLOOR - Math.min(x, 60) * 0.8 };
    const [level, climbing] = [FLAT, ramp].map((terrain) => {
      const run = emptyLand(terrain);
      hit(run.hands, 'Space');
      return highestRise(run);
    });
    expect(climbing).toBeGreaterThan(level + 25);
    expect(highestRise(emptyLand(ramp))).toBeGreaterThan(60 * 0.8 + 3);
  });

  test.each([
    ['the brake', (hands) => hands.press('brake'), PEDALS.brake],
    ['the left key', (hands) => hands.press('left'), PEDALS.brake],
    ['the boost', (hands) => hands.press('boost'), PEDALS.boost],
    ['a stick', (hands) => hands.lean({ x: 1, y: 0 }), PEDALS.boost],
  ])('changes its speed by %s', (_, press, pace) => {
    const [free, driven] = [() => {}, press].map((act) => {
      const run = emptyLand(FLAT, COURSE.topSpeedAt);
      act(run.hands);
      const from = run.step(90).state.rover.x;
      return run.step(60).state.rover.x - from;
    });
    expect(driven / free).toBeCloseTo(pace);
  });

  test('gets faster up to a top speed, and the field scrolls with it', () => {
    const speeds = [0, 0.5, 1, 2].map((share) => {
      const run = emptyLand(FLAT, share * COURSE.topSpeedAt);
      const { scroll } = run.state.world.camera;
      const before = scroll.x;
      expect(run.step(60).state.rover.x - scroll.x).toBeCloseTo(ROVER.screenX);
      return scroll.x - before;
    });
    expect(speeds[1]).toBeGreaterThan(speeds[0] * 1.3);
    expect(speeds[2]).toBeGreaterThan(speeds[1] * 1.2);
    expect(speeds[3]).toBeCloseTo(speeds[2]);
  });
});

describe('resources', () => {
  const onRoad = (x) => ({ x, y: FLOOR - ROVER.middle });
  const inSky = (x) => ({ x, y: 100 });

  test('score, and more after each whole line, until one is missed', () => {
    const run = emptyLand();
    spawnLine(run.state, [onRoad(60), onRoad(90)], inSky(80));
    spawnLine(run.state, [onRoad(330)], null);
    spawnLine(run.state, [inSky(480)], null);
    expect(run.step(80).status().score).toBe(2 * POINTS.crystal);
    expect(run.step(70).status().score).toBe(4 * POINTS.crystal);
    expect(gauge(run, 'Chain')).toBe('x3');
    expect(gauge(run.step(90), 'Chain')).toBe('x1');
    // What was missed stays for as long as a wide window shows it.
    expect(query(run.step(170).state.world, [run.state.Resource])).toHaveLength(0);
    expect(run.heard).toContain('pickup');
  });

  test('pay double under boost', () => {
    const run = emptyLand();
    spawnLine(run.state, [onRoad(200)], null);
    run.hands.press('boost');
    expect(run.step(80).status().score).toBe(2 * POINTS.crystal);
  });

  test('a fish pays well, and makes up for the crystals left', () => {
    const run = emptyLand();
    spawnLine(run.state, [inSky(60)], onRoad(60));
    expect(run.step(80).status().score).toBe(POINTS.fish);
    expect(gauge(run, 'Chain')).toBe('x2');
  });
});

describe('hazards', () => {
  test.each([
    ['stone', 0, 'rock'],
    ['boulder', 0, 'rock'],
    ['spire', 0, 'rock'],
    ['saucer', 24, 'beamed up'],
  ])('a %s ends the run for good', (kind, rise, words) => {
    const run = emptyLand();
    spawnHazard(run.state, { kind, x: 100, y: FLOOR - rise });
    spawnLine(run.state, [{ x: 160, y: FLOOR }], null);
    const end = run.finish(2);
    expect(run.read()).toMatchObject({ outcome: 'lost', ending: expect.stringContaining(words) });
    expect(run.step(90).status()).toEqual(end);
  });

  test('a saucer overhead punishes a jump, and a near miss pays once', () => {
    const [careless, careful] = [emptyLand(), emptyLand()];
    for (const run of [careless, careful])
      spawnHazard(run.state, { kind: 'saucer', x: 60, y: FLOOR - 66 });
    hit(careless.step(8).hands, 'Space');
    expect(careless.finish(2).outcome).toBe('lost');
    expect(careful.finish(2)).toMatchObject({ outcome: 'playing', score: POINTS.nearMiss });
  });

  test('a decent player mostly lasts half a minute on medium', () => {
    const ends = [1, 2, 3, 4, 5].map((seed) =>
      startRun(game, seed, 'medium', createBot(seed)).finish(30),
    );
    expect(ends.filter(({ outcome }) => outcome === 'playing').length).toBeGreaterThanOrEqual(4);
  });
});
