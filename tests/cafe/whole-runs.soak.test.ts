import { describe, expect, test } from 'vitest';
import { readTune } from '../../src/audio/score';
import { FIELD } from '../../src/cafe/game';
import { optionsFor } from '../../src/cafe/host/options';
import { Session } from '../../src/cafe/host/session';
import { GAME_IDS } from '../../src/cafe/list';
import { faultsUnderRandomInput, load, monkey } from './every-game';
import { startRun } from './play';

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
    expect(calm.step(900).status()).toEqual(unseen.status());
  });

  test('thirty seconds of random input give no NaN, and few entities and marks', async () => {
    const { game } = await load(id);
    expect(faultsUnderRandomInput(game, 30)).toEqual([]);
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
