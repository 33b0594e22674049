import { expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import { Session } from '../../src/cafe/host/session';
import { createGameWorld } from '../../src/engine/world';

/** A running game that records its input, and is lost after `length` steps. */
function recordingSession(length = Infinity) {
  const inputs = [];
  const game = {
    controls: {},
    step: (_, input) => inputs.push(input),
    paint() {},
    status: () => ({ outcome: inputs.length < length ? 'playing' : 'lost', score: inputs.length }),
  };
  const session = new Session(game, { world: createGameWorld(1) }, () => ({
    x: 0,
    y: 0,
    ...FIELD,
  }));
  session.start();
  while (session.view.get().phase !== 'playing') session.update(0.1);
  return { session, inputs };
}

test('a press between steps reaches exactly one, and holding makes no more', () => {
  const { session, inputs } = recordingSession();
  session.input.press('fire');
  session.update(1 / 240);
  session.input.press('fire');
  session.update(0.1);
  expect(inputs.flatMap(({ pressed }) => pressed)).toEqual(['fire']);
  expect(inputs.at(-1).held).toEqual(['fire']);
});

test('a stall is caught up by a quarter of a second at most', () => {
  const { session, inputs } = recordingSession();
  session.update(30);
  expect(inputs).toHaveLength(15);
});

test('a pause stops the steps and lets go of every key', () => {
  const { session, inputs } = recordingSession();
  session.input.press('left');
  session.pause();
  session.update(1);
  expect([inputs, session.input.take().held, session.world.moving]).toEqual([[], [], false]);
});

test('the score stands as it was at the end, while the last effects play out', () => {
  const { session } = recordingSession(10);
  while (session.view.get().phase !== 'result') session.update(0.25);
  expect(session.view.get().status.score).toBe(10);
});
