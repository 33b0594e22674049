// A game's scripted player is tests/cafe/bots/<id>.ts, which exports `createBot(seed)` and `CAN_WIN`.
import { getAllEntities } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { readTune } from '../../src/audio/score';
import { DIFFICULTIES, FIELD, SEATINGS } from '../../src/cafe/game';
import { optionsFor } from '../../src/cafe/host/options';
import { Session } from '../../src/cafe/host/session';
import { GAME_IDS, loadCard, loadGame } from '../../src/cafe/list';
import { createRandom, pick } from '../../src/core/random';
import { startRun } from './play';

const SEEDS = [1, 2, 3, 4, 5, 6];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function hasBadNumber(mark) {
  for (const key in mark)
    if (typeof mark[key] === 'number' && !Number.isFinite(mark[key])) return true;
  return false;
}

function monkey(game, seed) {
  const random = createRandom(seed);
  const names = [
    'left',
    'right',
    'up',
    'down',
    'Space',
    'KeyQ',
    'Digit1',
    ...(game.controls.buttons ?? []).map(({ id }) => id),
  ];
  return (_, hands) => {
    const at = {
      x: (random() * 1.4 - 0.2) * FIELD.width,
      y: (random() * 1.4 - 0.2) * FIELD.height,
    };
    const finger = Math.floor(random() * 3);
    const action = pick(random, [
      'pointerDown',
      'pointerMove',
      'pointerUp',
      'press',
      'release',
      ...Array(15),
    ]);
    if (action?.startsWith('pointer')) hands[action](finger, at, finger === 0);
    else if (action) hands[action](pick(random, names), finger % 2);
  };
}

const CARDS = await Promise.all(GAME_IDS.map(loadCard));
/** A story has no difficulties and cannot be lost. */
const STORIES = GAME_IDS.filter((_, index) => CARDS[index].scoring === 'story');
const CONTESTS = GAME_IDS.filter((id) => !STORIES.includes(id));

async function load(id) {
  const [card, game, bot] = await Promise.all([
    loadCard(id),
    loadGame(id),
    import(`./bots/${id}.ts`),
  ]);
  const scripted = (seed, difficulty) => startRun(game, seed, difficulty, bot.createBot(seed));
  /** Higher is better, and where the fastest wins, a loss is worth nothing. */
  const worth = ({ outcome, score }) =>
    card.scoring === 'fastest' ? Number(outcome === 'won') / (score || 1) : score;
  return { card, game, scripted, worth, canWin: bot.CAN_WIN };
}

describe.each(GAME_IDS)('%s', (id) => {
  test('the same seed and inputs give the same result, beside another instance or alone', async () => {
    const { game, scripted } = await load(id);
    const [alone, crowded, other] = [
      scripted(1, 'medium'),
      scripted(1, 'medium'),
      startRun(game, 2, 'hard', monkey(game, 2)),
    ];
    alone.step(1200);
    for (let step = 0; step < 1200; step++) [crowded, other].forEach((run) => run.step());
    expect([crowded.status(), crowded.picture()]).toEqual([alone.status(), alone.picture()]);
    expect(scripted(2, 'medium').step(1200).picture()).not.toEqual(alone.picture());
  });

  test('drawing changes nothing, and neither do the effects', async () => {
    const { scripted } = await load(id);
    const [unseen, drawn, calm] = [1, 1, 1].map((seed) => scripted(seed, 'hard'));
    calm.state.world.calm = true;
    for (let step = 0; step < 900; step++) drawn.step().paint();
    expect(drawn.picture()).toEqual(unseen.step(900).picture());
    expect(drawn.finish()).toEqual(unseen.finish());
    expect(calm.finish()).toEqual(unseen.status());
  });

  test('ten minutes of random input give no NaN, and few entities and marks', async () => {
    const { game } = await load(id);
    let run = startRun(game, 0, 'medium', monkey(game, 0));
    for (let second = 1; second <= 600; second++) {
      const picture = run.step(60).picture();
      expect(picture.filter(hasBadNumber)).toEqual([]);
      expect(JSON.stringify(run.status())).not.toMatch(/NaN|null|undefined/);
      expect(Math.max(getAllEntities(run.state.world).length, picture.length)).toBeLessThan(1200);
      if (run.status().outcome === 'playing') continue;
      const wishes = { difficulty: DIFFICULTIES[second % 3], seating: SEATINGS[(second >> 2) % 3] };
      run = startRun(game, second, wishes, monkey(game, second));
    }
  });

  test('it runs at the same speed at 30, 60 and 120 Hz', async () => {
    const { game } = await load(id);
    const statuses = [30, 60, 120].map((hertz) => {
      const state = game.create(1, optionsFor(game));
      const session = new Session(game, state, () => ({ x: 0, y: 0, ...FIELD }));
      session.start();
      while (session.view.get().phase !== 'playing') session.update(0.1);
      for (let frame = 0; frame < 4 * hertz; frame++) session.update(1 / hertz);
      return [game.status(state), state.world.time];
    });
    expect(statuses.slice(1)).toEqual([statuses[0], statuses[0]]);
  });

  test('its tune can be played', async () => {
    const { game } = await load(id);
    expect(readTune(game.tune).length).toBeGreaterThan(1);
  });
});

test.each(CONTESTS)(
  '%s: a scripted player clearly beats an idle one, wins what can be won, and finds hard harder',
  async (id) => {
    const { game, scripted, worth, canWin } = await load(id);
    const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
      SEEDS.map((seed) => scripted(seed, difficulty).finish()),
    );
    const idle = SEEDS.map((seed) => startRun(game, seed, 'easy').finish());
    expect(idle.map(({ outcome }) => outcome)).toEqual(SEEDS.map(() => 'lost'));
    expect(mean(easy.map(worth))).toBeGreaterThan(2 * mean(idle.map(worth)));
    expect(mean(hard.map(worth))).toBeLessThan(mean(easy.map(worth)));
    expect(easy.some(({ outcome }) => outcome === 'won')).toBe(canWin);
  },
);

test.each(STORIES)('%s: a scripted player reaches an ending, and an idle one none', async (id) => {
  const { card, game, scripted } = await load(id);
  expect(Object.keys(card.endings)).toContain(scripted(1, 'medium').finish(600).endingId);
  expect(startRun(game, 1, 'medium').finish(600).outcome).toBe('playing');
});
