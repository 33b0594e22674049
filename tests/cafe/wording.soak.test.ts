import { afterEach, expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import { GAME_IDS, loadGame } from '../../src/cafe/list';
import { setTypesetter } from '../../src/engine/typesetter';
import { startRun } from './play';
import { ENGLISH } from './words';

const TERSE = { say: () => '猫', measure: () => 4 };
const WORDY = { say: ({ id }) => id.repeat(9), measure: (text) => text.length * 25 };

afterEach(() => setTypesetter(ENGLISH));

/** Plays to the end, painting twice a second. */
async function play(id, typesetter) {
  const [game, { createBot }] = await Promise.all([loadGame(id), import(`./bots/${id}.ts`)]);
  setTypesetter(typesetter);
  const run = startRun(game, 3, 'hard', createBot(3));
  // Particles take most of the time, and words pop up without them.
  run.state.world.calm = true;
  const { drawList, Look } = run.state.world;
  const statuses = [];
  let widest = 0;
  while (run.status().outcome === 'playing' && run.steps < 600 * 60) {
    run.step(30).paint();
    statuses.push(run.status());
    for (const look of [...drawList.marks.slice(0, drawList.count), ...Look])
      if (look?.drawing?.parts[0]?.text) widest = Math.max(widest, look.width);
  }
  return { story: JSON.stringify([statuses, run.heard]), outcome: run.status().outcome, widest };
}

test.each(GAME_IDS)('%s plays alike in any words, and long ones fit the field', async (id) => {
  const terse = await play(id, TERSE);
  const wordy = await play(id, WORDY);
  expect(terse.outcome).not.toBe('playing');
  expect(wordy.story).toBe(terse.story);
  expect(wordy.widest).toBeGreaterThan(terse.widest);
  expect(Math.round(wordy.widest)).toBeLessThanOrEqual(FIELD.width);
});
