import { getAllEntities, query, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, FIELD, STEP_SECONDS } from '../../src/cafe/game';
import game from '../../src/cafe/games/webster/game';
import { CourseSystem, nextAnchor, spawn } from '../../src/cafe/games/webster/rules/course';
import { attachWeb, moveBody, reelIn, stretchOf } from '../../src/cafe/games/webster/rules/physics';
import { isRipe } from '../../src/cafe/games/webster/rules/run';
import { netEndOf } from '../../src/cafe/games/webster/rules/state';
import {
  CEILING,
  COURSE,
  DRAG,
  FLIES,
  FLOOR,
  GRAVITY,
  LEAP,
  PERCH,
  SILK,
  SPIDER,
  UNITS_PER_METRE,
  WALL,
  WEB,
} from '../../src/cafe/games/webster/rules/tuning';
import { distance } from '../../src/core/geometry';
import { between, createRandom } from '../../src/core/random';
import { createBot } from './bots/webster';
import { hit, startRun } from './play';
import { inEnglish } from './words';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const THUMB = { x: 300, y: 550 };
const FAR_AWAY = 3000 * UNITS_PER_METRE;

const all = (state, component) =>
  Array.from(query(state.world, [component]), (entity) => component[entity]);
const hold = (run) => run.hands.pointerDown(1, THUMB, false);

function clear(state, component) {
  for (const entity of Array.from(query(state.world, [component])))
    removeEntity(state.world, entity);
}

/** In mid-air, with no walls or flies nearby but those that a test adds. */
function aloft(spider, difficulty = 'medium') {
  const run = startRun(game, 1, difficulty);
  Object.assign(run.state.spider, { phase: 'swinging', ...spider });
  CourseSystem(run.state);
  clear(run.state, run.state.Wall);
  clear(run.state, run.state.Fly);
  return run;
}

/** The acceleration over one step, 200 units right of an anchor and level with it. */
function accelerationWith(stretch, velocity = { x: 0, y: 0 }) {
  const web = stretch === null ? null : { x: 0, y: 200, restLength: 200 - stretch };
  const body = { x: 200, y: 200, velocity: { ...velocity }, web, silk: 0 };
  moveBody(body);
  return {
    x: (body.velocity.x - velocity.x) / STEP_SECONDS,
    y: (body.velocity.y - velocity.y) / STEP_SECONDS,
  };
}

function energyOf(spider) {
  const { velocity, y, web } = spider;
  const stretch = web ? Math.max(0, stretchOf(spider, web)) : 0;
  return (velocity.x ** 2 + velocity.y ** 2 + WEB.stiffness * stretch ** 2) / 2 - GRAVITY * y;
}

/** Holds and lets go in a loose rhythm, without looking. */
function blindPlayer(seed, [shortest, longest] = [0.6, 1.4]) {
  const random = createRandom(seed);
  let wait = 0;
  let down = false;
  return (_, hands) => {
    if ((wait -= STEP_SECONDS) > 0) return;
    down = !down;
    wait = down ? between(random, shortest, longest) : between(random, 0.2, 0.6);
    hands[down ? 'press' : 'release']('Space');
  };
}

/** Every anchor and wall of a long course, in order, and the most entities there were at once. */
function survey(seed, difficulty) {
  const { state } = startRun(game, seed, difficulty);
  const [anchors, walls] = [new Set(), new Set()];
  let mostEntities = 0;
  for (; state.spider.x < FAR_AWAY; state.spider.x += COURSE.ahead) {
    CourseSystem(state);
    for (const anchor of all(state, state.Anchor)) anchors.add(anchor);
    for (const wall of all(state, state.Wall)) walls.add(wall);
    mostEntities = Math.max(mostEntities, getAllEntities(state.world).length);
  }
  const inOrder = (things) => [...things].sort((first, second) => first.x - second.x);
  return { anchors: inOrder(anchors), walls: inOrder(walls), mostEntities };
}

const COURSES = DIFFICULTIES.flatMap((difficulty) => SEEDS.map((seed) => survey(seed, difficulty)));

describe('the physics', () => {
  test('a slack web exerts no force', () => {
    for (const slack of [1, 30, 150])
      expect(accelerationWith(-slack)).toEqual(accelerationWith(null));
  });

  test('a stretched web pulls towards its anchor, in proportion to the stretch', () => {
    for (const stretch of [5, 10, 20, 40, 80])
      expect(-accelerationWith(stretch).x / stretch / WEB.stiffness).toBeCloseTo(1, 1);
  });

  test.each([
    ['in flight', null],
    ['on the web', 20],
  ])('gravity and drag act %s', (_, stretch) => {
    const still = accelerationWith(stretch);
    expect(still.y / GRAVITY).toBeCloseTo(1, 1);
    for (const speed of [-200, 100, 300]) {
      const braking = still.y - accelerationWith(stretch, { x: 0, y: speed }).y;
      expect(braking / speed / DRAG).toBeGreaterThan(0.95);
      expect(braking / speed / DRAG).toBeLessThan(1.2);
    }
  });

  test('a swing gains no energy but what the reel takes from the silk', () => {
    let mostFromNothing = -Infinity;
    let mostFromSilk = 0;
    for (let seed = 0; seed < 40; seed++) {
      const run = startRun(game, seed, 'easy', blindPlayer(seed, [0.2, 3]));
      const { spider } = run.state;
      run.state.world.calm = true;
      if (seed % 4 === 0) spider.silk = 0;
      while (run.steps < 600) {
        clear(run.state, run.state.Fly);
        const before = { energy: energyOf(spider), silk: spider.silk, phase: spider.phase };
        run.step();
        if (before.phase !== 'swinging' || spider.phase !== 'swinging') continue;
        const gain = energyOf(spider) - before.energy;
        mostFromNothing = Math.max(mostFromNothing, gain - (before.silk - spider.silk));
        mostFromSilk = Math.max(mostFromSilk, gain);
      }
    }
    // Rounding may be worth a hundredth of a unit of height.
    expect(mostFromNothing).toBeLessThan(GRAVITY / 100);
    expect(mostFromSilk).toBeGreaterThan(GRAVITY);
  });
});

describe('the controls', () => {
  test.each([
    ['a finger', (hands) => hands.pointerDown(1, THUMB, false), (hands) => hands.pointerUp(1)],
    ['Space', (hands) => hands.press('Space'), (hands) => hands.release('Space')],
  ])('%s shoots at the marked anchor at once, and lifting lets go', (_, press, lift) => {
    const run = startRun(game, 1, 'medium').step(300);
    const { spider, target, perch } = run.state;
    expect(spider).toMatchObject({ ...perch, web: null });
    press(run.hands);
    expect(run.step().state.spider.web).toMatchObject({ x: target.x, y: target.y });
    expect(run.step(60).state.spider.web.x).toBe(target.x);
    lift(run.hands);
    expect(run.step().state.spider.web).toBeNull();
  });

  test('a hold that began in the countdown starts the first swing', () => {
    const run = startRun(game, 1, 'medium');
    hold(run);
    run.hands.take();
    expect(run.step(60).state.spider.web).not.toBeNull();
  });

  test('a thumb left down through a fall into the net leaves the spider on its perch', () => {
    const run = aloft({ x: 600, y: FLOOR + 1, daze: 1 });
    hold(run);
    const { spider, lives, challenge } = run.step(150).state;
    expect([spider.phase, lives]).toEqual(['perched', challenge.lives]);
  });

  test('letting go on the rise builds a streak, and letting go too soon ends it', () => {
    const run = startRun(game, 1, 'medium');
    hold(run);
    while (!isRipe(run.state.spider) && run.steps < 120) run.step();
    run.hands.pointerUp(1);
    expect(run.step().state.streak).toBe(1);
    hit(run.hands, 'Space');
    expect(run.step(2).state.streak).toBe(0);
  });

  test('a spider hanging still, with no silk, can swing on to the next anchor', () => {
    const { x, y } = COURSE.firstAnchor;
    const run = aloft({ x, y: y + WEB.shortest, silk: 0 });
    const next = run.step().state.target;
    hold(run);
    expect(run.step(110).state.spider).toMatchObject({ phase: 'swinging', web: { x: next.x } });
    expect(run.state.spider.x).toBeGreaterThan(next.x);
  });

  test('a newcomer who only keeps a rhythm gets well along', () => {
    for (const seed of SEEDS) {
      const run = startRun(game, seed, 'medium', blindPlayer(seed));
      while (run.steps < 3600 && run.state.metres <= COURSE.milestoneMetres) run.step();
      expect(run.status().score).toBeGreaterThan(COURSE.milestoneMetres);
    }
  });
});

describe('the course', () => {
  test('the next anchor is ahead and within reach from anywhere, however far one gets', () => {
    for (const difficulty of DIFFICULTIES)
      for (const seed of SEEDS) {
        const { state } = startRun(game, seed, difficulty);
        let [nearest, furthest] = [Infinity, 0];
        for (let x = 0; x < FAR_AWAY; x += 97) {
          state.spider.x = x;
          CourseSystem(state);
          const anchor = nextAnchor(state, x, 1000);
          nearest = Math.min(nearest, anchor.x - x);
          furthest = Math.max(
            furthest,
            distance({ x, y: FLOOR }, anchor),
            distance({ x, y: CEILING }, anchor),
          );
        }
        expect(nearest).toBeGreaterThan(0);
        expect(furthest).toBeLessThan(WEB.reach);
      }
  });

  test('every wall has a roomy opening, and a clear gap before it', () => {
    for (const { walls } of COURSES) {
      const openings = walls.map(
        ({ top, bottom }) => Math.min(bottom, FLOOR) - Math.max(top, CEILING),
      );
      const spacings = walls.slice(1).map(({ x }, index) => x - walls[index].x);
      expect(walls.length).toBeGreaterThan(100);
      expect(Math.min(...openings)).toBeGreaterThan(12 * SPIDER.radius);
      expect(Math.min(...spacings)).toBeGreaterThan(2 * COURSE.leastGap);
    }
  });

  /** Tries ways of holding and letting go from the perch before the wall, in the game's physics. */
  function canSwingThrough(wall, anchors) {
    const index = anchors.findIndex(({ x }) => x > wall.x);
    const [before, beyond] = [anchors[index - 1], anchors[index]];
    for (let held = 60; held < 110; held += 4)
      for (let flown = 2; flown < 50; flown += 6) {
        const perch = { x: before.x + PERCH.x, y: before.y + PERCH.y };
        const body = {
          ...perch,
          velocity: { x: 0, y: 0 },
          web: null,
          silk: SILK.full * SILK.rescueShare,
        };
        attachWeb(body, before);
        for (let step = 0; step < 220 && body.y < FLOOR; step++) {
          if (step === held) body.web = null;
          if (step === held + flown && body.x > before.x) attachWeb(body, beyond);
          reelIn(body);
          if (moveBody(body, wall) > 0) break;
          if (body.x > wall.x + WALL.width) return true;
        }
      }
    return false;
  }

  test('the first walls and the narrowest can all be swung through from a standing start', () => {
    for (const { walls, anchors } of COURSES) {
      const tried = [...walls.slice(0, 5), ...walls.slice(-25)];
      expect(tried.filter((wall) => !canSwingThrough(wall, anchors))).toEqual([]);
    }
  });

  test('entities stay bounded however far one gets', () => {
    expect(Math.max(...COURSES.map(({ mostEntities }) => mostEntities))).toBeLessThan(70);
  });

  test('the spider stays in view, left of centre, with the next anchor in reach', () => {
    for (const seed of SEEDS) {
      const run = startRun(
        game,
        seed,
        'medium',
        seed % 2 ? createBot(seed) : blindPlayer(seed, [0.2, 3]),
      );
      const { state } = run;
      let strays = 0;
      while (run.steps < 2400 && state.lives > 0) {
        const { spider, world, target } = run.step().state;
        const x = spider.x - world.camera.scroll.x;
        const y = spider.y - world.camera.scroll.y;
        if (x < 60 || x > FIELD.width / 2 || y < 20 || y > FIELD.height - 60) strays++;
        if (distance(spider, target) > WEB.reach) strays++;
      }
      expect([strays, state.metres > 50]).toEqual([0, true]);
    }
  });
});

describe('walls, flies and falls', () => {
  function flyAtWall(y, speed) {
    const run = aloft({ x: 800, y, velocity: { x: speed, y: 0 } });
    spawn(run.state, run.state.Wall, { x: 860, top: 150, bottom: 300 });
    return run.step(15);
  }

  test.each([
    [100, 300],
    [350, 300],
    [350, 2000],
  ])(
    'a wall hit at height %i and speed %i throws the spider back, dazed and short of silk',
    (y, speed) => {
      const run = flyAtWall(y, speed);
      const { spider } = run.state;
      expect(spider.velocity.x).toBeLessThan(0);
      expect(spider.silk).toBe(SILK.full * (1 - SILK.spilledShare));
      hold(run);
      expect(run.step(2).state.spider.web).toBeNull();
      expect(run.step(28).state.spider.web).not.toBeNull();
    },
  );

  test('the opening lets the spider through unharmed', () => {
    const { spider } = flyAtWall(220, 400).state;
    expect(spider.x).toBeGreaterThan(860 + WALL.width / 2);
    expect(spider).toMatchObject({ daze: 0, silk: SILK.full });
  });

  test.each([
    [false, FLIES.share],
    [true, FLIES.fireflyShare],
  ])('a fly (firefly: %s) is caught once, for silk', (firefly, share) => {
    const run = aloft({ x: 200, y: 200, silk: 0 });
    spawn(run.state, run.state.Fly, { x: 210, y: 200, firefly });
    spawn(run.state, run.state.Fly, { x: 200 + SPIDER.scoop + 5, y: 200, firefly });
    expect(run.step(5).state).toMatchObject({ flies: 1, spider: { silk: SILK.full * share } });
    run.state.streak = LEAP.hotStreak;
    expect(run.step().state.flies).toBe(2);
  });

  test('a fall past the net costs a life, and ends on a perch that gains no distance', () => {
    const run = aloft({ x: 6000, y: FLOOR - 5, silk: 0 });
    hold(run);
    run.state.spider.daze = 1;
    const { spider, lives, challenge } = run.step(150).state;
    expect(lives).toBe(challenge.lives - 1);
    expect(spider).toMatchObject({ phase: 'perched', silk: SILK.full * SILK.rescueShare });
    expect(spider.x).toBeLessThanOrEqual(6000);
    expect(spider.x).toBeGreaterThan(6000 - FIELD.width - COURSE.mostGap);
  });

  test('early falls are free until the net tears, and the last fall ends the run', () => {
    const run = startRun(game, 1, 'medium');
    const { lives, netCatches } = run.state.challenge;
    const livesLeft = Array.from({ length: netCatches + lives }, () => {
      hit(run.hands, 'Space');
      return run.step(160).state.lives;
    });
    expect(livesLeft).toEqual([...Array(netCatches).fill(lives), 2, 1, 0]);
    expect(netEndOf(run.state)).toBeLessThan(0);
    expect(run.status().outcome).toBe('lost');
  });

  test.each(DIFFICULTIES)('on %s, sitting or hanging loses within a minute', (difficulty) => {
    const [sitting, hanging] = [1, 2].map((seed) => startRun(game, seed, difficulty));
    hold(hanging);
    expect(sitting.step(15 * 60).state.lives).toBe(sitting.state.challenge.lives);
    expect([sitting, hanging].map((run) => run.finish(60).outcome)).toEqual(['lost', 'lost']);
  });
});

describe('the distance', () => {
  const withBest = (best) => ({
    ...game,
    create: (seed, options) => game.create(seed, { ...options, best }),
  });

  function bannersUpTo(metres, best) {
    const run = startRun(withBest(best), 1, 'easy', createBot(1));
    const banners = [];
    while (run.status().score < metres && run.steps < 3600) {
      const { banner, metres: reached } = run.step().state;
      if (banner.text) banners.push([reached, inEnglish(banner.text)]);
      banner.text = null;
    }
    return banners;
  }

  test('a first run passes milestones, and a later one also its best, once', () => {
    expect(bannersUpTo(110)).toEqual([[100, '100 m']]);
    expect(bannersUpTo(110, 42)).toEqual([
      [43, 'NEW RECORD!'],
      [100, '100 m'],
    ]);
  });

  test('the best is marked where it lies in the world', () => {
    const marksAt = (best) =>
      startRun(withBest(best), 1, 'easy')
        .picture()
        .filter(({ x }) => x === 8 * UNITS_PER_METRE).length;
    expect(marksAt(8)).toBeGreaterThan(marksAt(undefined) + 10);
  });
});
