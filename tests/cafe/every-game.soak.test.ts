import { describe, expect, test } from 'vitest';
import { GAME_IDS, loadCard } from '../../src/cafe/list';
import { faultsUnderRandomInput, load } from './every-game';
import { NEWCOMER, PRACTISED } from './people';
import { startRun } from './play';

const SEEDS = [1, 2, 3, 4, 5, 6];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const CARDS = await Promise.all(GAME_IDS.map(loadCard));
/** A story has no difficulties and cannot be lost. */
const STORIES = GAME_IDS.filter((_, index) => CARDS[index].scoring === 'story');
const CONTESTS = GAME_IDS.filter((id) => !STORIES.includes(id));

/** Without particles, which take most of the time and are shown below to decide nothing. */
function calmly(run) {
  run.state.world.calm = true;
  return run;
}

describe.each(GAME_IDS)('%s', (id) => {
  test('a whole run ends alike if it was drawn, and with or without effects', async () => {
    const { scripted } = await load(id);
    const [drawn, calm] = [scripted(1, 'hard'), calmly(scripted(1, 'hard'))];
    for (let step = 0; step < 900; step++) drawn.step().paint();
    expect(drawn.finish()).toEqual(calm.step(900).finish());
  });

  test('ten minutes of random input give no NaN, and few entities and marks', async () => {
    const { game } = await load(id);
    expect(faultsUnderRandomInput(game, 600)).toEqual([]);
  });
});

test.each(CONTESTS)(
  '%s: a scripted player clearly beats an idle one, wins what can be won, and finds hard harder',
  async (id) => {
    const { game, scripted, worth, canWin } = await load(id);
    const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
      SEEDS.map((seed) => calmly(scripted(seed, difficulty)).finish()),
    );
    const idle = SEEDS.map((seed) => calmly(startRun(game, seed, 'easy')).finish());
    expect(idle.map(({ outcome }) => outcome)).toEqual(SEEDS.map(() => 'lost'));
    expect(mean(easy.map(worth))).toBeGreaterThan(2 * mean(idle.map(worth)));
    expect(mean(hard.map(worth))).toBeLessThan(mean(easy.map(worth)));
    expect(easy.some(({ outcome }) => outcome === 'won')).toBe(canWin);
  },
);

describe.each(CONTESTS)('%s, with a person’s reaction time and aim', (id) => {
  const seeds = Array.from({ length: 9 }, (_, seed) => seed + 1);

  test('on easy most newcomers last a minute, or have won by then', async () => {
    const { scripted } = await load(id);
    const outcomes = seeds.map(
      (seed) => calmly(scripted(seed, 'easy', NEWCOMER)).finish(60).outcome,
    );
    expect(outcomes.filter((outcome) => outcome !== 'lost').length).toBeGreaterThanOrEqual(6);
  });

  test('practice finishes medium, or where there is no end lasts a minute of it', async () => {
    const { scripted, canWin } = await load(id);
    const succeeds = (seed) => {
      const { outcome } = calmly(scripted(seed, 'medium', PRACTISED)).finish(canWin ? 600 : 60);
      return outcome === (canWin ? 'won' : 'playing');
    };
    expect(seeds.some(succeeds)).toBe(true);
  });
});

test.each(STORIES)('%s: a scripted player reaches an ending, and an idle one none', async (id) => {
  const { card, game, scripted } = await load(id);
  expect(Object.keys(card.endings)).toContain(calmly(scripted(1, 'medium')).finish(600).endingId);
  expect(calmly(startRun(game, 1, 'medium')).finish(600).outcome).toBe('playing');
});
