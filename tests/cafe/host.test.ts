import { expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import { InputLatch, STICK_REACH } from '../../src/cafe/host/input-latch';
import { Session } from '../../src/cafe/host/session';
import { circlesTouch, circleTouchesRect } from '../../src/engine/collision';
import { createGameWorld } from '../../src/engine/world';
import { bestPoints, CAFE_SCORES, tableOf, withEntries } from '../../src/profile/cafe-scores';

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

test('the first finger drags and steers, while others tap', () => {
  const hands = new InputLatch(true);
  hands.pointerDown(1, { x: 100, y: 100 }, false);
  hands.pointerDown(2, { x: 300, y: 500 }, false);
  hands.pointerMove(1, { x: 100 + STICK_REACH / 2, y: 100 }, false);
  hands.pointerMove(2, { x: 0, y: 0 }, false);
  const { taps, drag, stick } = hands.take();
  expect([taps.length, drag, stick]).toEqual([2, { x: STICK_REACH / 2, y: 0 }, { x: 0.5, y: 0 }]);
});

test('circles touch circles and the corners of boxes', () => {
  const ball = { x: 0, y: 0, radius: 5 };
  expect([8, 8.1].map((x) => circlesTouch(ball, { x, y: 0, radius: 3 }))).toEqual([true, false]);
  expect([3, 3.1].map((x) => circleTouchesRect(ball, { x, y: 4, width: 9, height: 9 }))).toEqual([
    true,
    false,
  ]);
});

test('a table keeps the ten best, and a faster time ranks higher', () => {
  const times = Array.from({ length: 12 }, (_, run) => ({
    id: `${run}`,
    name: '',
    points: -(60 - run),
    time: run,
  }));
  const scores = withEntries(CAFE_SCORES.initial, 'race/easy', times);
  expect(tableOf(scores, 'race/easy').map(({ points }) => -points)).toEqual([
    49, 50, 51, 52, 53, 54, 55, 56, 57, 58,
  ]);
  expect([bestPoints(scores, 'race'), bestPoints(scores, 'rac')]).toEqual([-49, null]);
});
