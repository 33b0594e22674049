import { describe, expect, test } from 'vitest';
import { readTune } from '../../src/audio/score';
import card from '../../src/cafe/games/the-path/card';
import game from '../../src/cafe/games/the-path/game';
import { planWalk } from '../../src/cafe/games/the-path/rules/afterlife';
import { centreAt, ROOMS } from '../../src/cafe/games/the-path/rules/tiles';
import { KINDS, WAYS } from '../../src/cafe/games/the-path/rules/tuning';
import { ANIMATIONS } from '../../src/cafe/games/the-path/view/animations';
import { nameOf, writeScript } from '../../src/cafe/games/the-path/view/script';
import { SPIRITS } from '../../src/cafe/games/the-path/view/spirits';
import { createRandom, pick } from '../../src/core/random';
import { createBot } from './bots/the-path';
import { hit, startRun, tap } from './play';
import { inEnglish } from './words';

const FACINGS = Object.keys(WAYS);
const NAMES = inEnglish(KINDS.map(nameOf));

const scriptFor = (killed, gold) => inEnglish(writeScript(planWalk(killed), killed, gold));

/** Without particles, which decide nothing and take most of the time. */
function start(player, seed = 1) {
  const run = startRun(game, seed, 'medium', player);
  run.state.world.calm = true;
  return run;
}

function drawn({ state }) {
  const { drawList } = state.world;
  drawList.clear();
  game.paint(state, drawList);
  const marks = drawList.marks.slice(0, drawList.count);
  return marks.filter(({ alpha }) => alpha > 0).map(({ drawing }) => drawing);
}

const shows = (run, name) => drawn(run).some((it) => ANIMATIONS[name].frames.includes(it));

function untilAfterlife(run) {
  while (!run.state.walk && run.steps < 300 * 60) {
    expect(run.step(60).status().outcome).toBe('playing');
  }
  expect(run.state.walk).not.toBeNull();
  return run;
}

/** Plays on to the end, noting what a player would read, see and hear. */
function watch(run) {
  const [captions, drawings, acts] = [new Set(), new Set(), new Set()];
  let dungeonSeconds = 0;
  while (run.status().outcome === 'playing' && run.steps < 600 * 60) {
    const { caption, act } = run.step(60).status();
    acts.add(act);
    if (caption) captions.add(caption);
    if (run.state.walk) for (const drawing of drawn(run)) drawings.add(drawing);
    else dungeonSeconds = run.steps / 60;
  }
  const speakers = new Set([...captions].map(({ speaker }) => inEnglish(speaker)));
  return {
    ...run,
    acts: [...acts],
    dungeonSeconds,
    seconds: run.steps / 60,
    heardFrom: [...speakers].filter((speaker) => NAMES.includes(speaker)),
    seen: KINDS.filter((kind) => drawings.has(SPIRITS[kind])),
  };
}

const VICTIMS = { all: KINDS, one: ['bat'], none: [] };
const plays = {};
const played = (name) => (plays[name] ??= watch(start(createBot(1, { victims: VICTIMS[name] }))));

const creatureOf = ({ state }, kind) => state.creatures.find((it) => it.kind === kind);

function afterlife(killed, player) {
  const run = start(player);
  run.state.killed.push(...killed);
  run.state.hero.hearts = 0;
  return untilAfterlife(run);
}

describe('the dungeon', () => {
  test.each(FACINGS)('a swing %s strikes that way and no other', (facing) => {
    const struck = FACINGS.filter((side) => {
      const run = start();
      const { hero } = run.state;
      run.hands.press(facing);
      expect(shows(run.step(2), `run ${facing}`)).toBe(true);
      run.hands.release(facing);
      expect(shows(run.step(), `stand ${facing}`)).toBe(true);
      const slime = creatureOf(run, 'slime');
      const before = slime.health;
      Object.assign(slime, { x: hero.x + WAYS[side].x * 45, y: hero.y + WAYS[side].y * 45 });
      hit(run.hands, 'Space');
      expect(shows(run.step(), `attack ${facing}`)).toBe(true);
      return slime.health < before;
    });
    expect(struck).toEqual([facing]);
  });

  test('a finger that comes down to walk does not swing', () => {
    const run = start();
    tap(run.hands, { x: 180, y: 300 });
    expect(run.step(5).heard).not.toContain('page');
  });

  test('every animation in the table has its frames, all different', () => {
    const heroes = ['stand', 'run', 'attack'].flatMap((act) => FACINGS.map((it) => `${act} ${it}`));
    for (const name of [...heroes, ...KINDS]) expect(ANIMATIONS[name].rate).toBeGreaterThan(0);
    for (const [name, { rate, frames }] of Object.entries(ANIMATIONS)) {
      expect(frames.length, name).toBeGreaterThan(rate > 0 ? 1 : 0);
      expect(new Set(frames.map((it) => JSON.stringify(it))).size, name).toBe(frames.length);
      for (const { parts } of frames) expect(parts.length, name).toBeGreaterThan(1);
    }
  });

  test('a gate stays shut without its key', () => {
    const run = start((_, hands) => hands.press('up'));
    const gate = centreAt(run.state.tiles.lastIndexOf('G'));
    Object.assign(run.state.hero, { x: gate.x, y: gate.y + 60 });
    expect(run.step(120).state.room).toBe(1);
    run.state.hero.hasKey = true;
    expect(run.step(120).state.room).toBe(2);
  });

  test('every creature can be walked past, with no swing at all', () => {
    const { state, heard } = played('none');
    expect([state.room, state.killed]).toEqual([ROOMS.length - 1, []]);
    expect(heard).not.toContain('page');
  });

  test('the card neither asks for killing nor gives away the turn', () => {
    const text = inEnglish([...game.instructions, game.controls.touch, game.controls.keys]).join(
      ' ',
    );
    expect(text).not.toMatch(
      /kill|slay|fight|defeat|monster|enem|die|death|afterlife|mercy|spare/i,
    );
  });
});

describe('the death', () => {
  test.each(['all', 'none'])('comes in the last room to one who kills %s', (name) => {
    const { state } = played(name);
    expect(state.room).toBe(ROOMS.length - 1);
    expect(state.hero.hearts).toBeGreaterThan(0);
    expect(state.clock - state.foundAt).toBeLessThan(10);
    expect(state.walk).not.toBeNull();
  });

  test('comes late to one who stands still, and the path then waits', () => {
    const run = untilAfterlife(start());
    expect(run.steps / 60).toBeGreaterThan(60);
    expect(run.step(3600).state.walk.cat.y).toBe(0);
  });

  test('comes to one who plays at random', () => {
    const random = createRandom(5);
    const run = start((_, hands) => {
      if (random() < 0.1)
        hands[pick(random, ['press', 'release'])](pick(random, [...FACINGS, 'act']));
    });
    expect(untilAfterlife(run).status().outcome).toBe('playing');
  });

  test('comes to one who keeps finding things but never goes on', () => {
    const run = untilAfterlife(start((state) => (state.foundAt = state.clock)));
    expect(run.steps / 60).toBeGreaterThan(180);
  });

  test('comes when the hearts run out, and is no game over', () => {
    const run = start(({ hero, creatures: [{ x, y }] }) => Object.assign(hero, { x, y }));
    expect(untilAfterlife(run).state.hero.hearts).toBe(0);
    expect(run.steps / 60).toBeLessThan(20);
  });

  test('passes through a hush to a new tune', () => {
    const [dungeon, ...acts] = played('one').acts;
    const notes = acts.map(({ tune }) => readTune(tune).flatMap((loop) => loop.notes).length);
    expect([dungeon, acts.length, notes[0]]).toEqual([undefined, 2, 1]);
    expect(notes[1]).toBeGreaterThan(30);
  });
});

describe('the afterlife', () => {
  test.each(Object.keys(VICTIMS))('holds exactly those killed: %s', (name) => {
    const { state, heardFrom, seen } = played(name);
    expect(heardFrom).toEqual(inEnglish(state.killed.map(nameOf)));
    expect(seen).toEqual(VICTIMS[name]);
  });

  test('keeps the order of the killing, and leaves out the wounded', () => {
    const run = start();
    const strike = (kind) => {
      const creature = creatureOf(run, kind);
      Object.assign(run.state.hero, { x: creature.x, y: creature.y + 30, facing: 'up' });
      hit(run.step().hands, 'act');
      run.step(20);
    };
    for (const kind of ['mouse', 'skeleton', 'bat']) strike(kind);
    expect(creatureOf(run, 'skeleton').health).toBe(2);
    run.state.hero.hearts = 0;
    const meetings = untilAfterlife(run).state.script.captions.slice(1, -1);
    expect(meetings.map(([first]) => inEnglish(first.speaker))).toEqual(['Tib', 'Wick']);
  });

  test.each([
    ['all', 'door'],
    ['one', 'door'],
    ['none', 'mercy'],
  ])('killing %s ends with %s, after about five minutes', (name, endingId) => {
    const { status, seconds, dungeonSeconds } = played(name);
    expect(status()).toMatchObject({ outcome: 'won', endingId, headline: card.endings[endingId] });
    expect(seconds).toBeGreaterThan(240);
    expect(seconds).toBeLessThan(360);
    expect(Math.min(dungeonSeconds, seconds - dungeonSeconds)).toBeGreaterThan(100);
  });

  test('every mark has a real place at the door, when the sun is up', () => {
    const marks = played('none').picture();
    expect(marks.length).toBeGreaterThan(50);
    expect(marks.filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
  });

  test('the heron counts the dead, and the last page names each', () => {
    const { captions, ending } = scriptFor(['spider', 'bat', 'serpent'], 0);
    expect(captions[0][2].text).toMatch(/^Three came up just before you/);
    expect(captions.at(-1).at(-2).text).toContain('make out Odile and Sorrel.');
    expect(ending).toBe(
      'Odile, who had done seven. Wick, who was awake. Sorrel, who had three eggs.',
    );
  });

  test('keepsakes come only from those who were met', () => {
    const giversOf = ({ walk }) => walk.stops.flatMap(({ kind }) => kind ?? []);
    expect(giversOf(start(() => {}).step(80 * 60).state)).toEqual(['slime']);
    expect(giversOf(played('none').state)).toHaveLength(KINDS.length);
  });

  test('holding up and pressing now and then reaches an ending', () => {
    let steps = 0;
    const run = start((_, hands) => {
      hands.press('up');
      if (steps++ % 45 === 0) hit(hands, 'act');
    });
    expect(run.finish(400).outcome).toBe('won');
  });

  test('a line waits for the reader, and mashing cannot hurry it', () => {
    const run = afterlife(['toad'], (_, hands) => hands.press('up'));
    const first = run.step(600).status().caption;
    expect(run.step(1200).status().caption).toBe(first);
    tap(run.hands, { x: 180, y: 300 });
    const second = run.step().status().caption;
    expect(second).not.toBe(first);

    let steps = 0;
    for (; run.status().caption === second && steps < 600; steps++) hit(run.step().hands, 'act');
    expect(steps / 60).toBeCloseTo(2, 1);
  });

  test('whoever was killed, no line is too long or said twice', () => {
    const faults = Array.from({ length: 2 ** KINDS.length }, (_, bits) => {
      const killed = KINDS.filter((_kind, index) => (bits >> index) & 1);
      const texts = scriptFor(killed, 1850)
        .captions.flat()
        .map(({ text }) => text);
      return texts.filter(
        (text, index) => text.length > 110 || /undefined/.test(text) || texts.indexOf(text) < index,
      );
    });
    expect(faults.flat()).toEqual([]);
  });
});
