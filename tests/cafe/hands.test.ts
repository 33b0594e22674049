import { expect, test } from 'vitest';
import { FAR, NEAR } from '../../src/cafe/game';
import { createPadReader } from '../../src/cafe/host/gamepads';
import { Hands } from '../../src/cafe/host/hands';
import { STICK_REACH } from '../../src/cafe/host/input-latch';
import { tiltStick } from '../../src/cafe/host/tilt';

const pad = (axes, ...down) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

test('the first finger drags and steers, while others tap', () => {
  const hands = new Hands(true);
  hands.pointerDown(1, { x: 100, y: 100 }, false);
  hands.pointerDown(2, { x: 300, y: 500 }, false);
  hands.pointerMove(1, { x: 100 + STICK_REACH / 2, y: 100 }, false);
  hands.pointerMove(2, { x: 0, y: 0 }, false);
  const { taps, drag, stick } = hands.take();
  expect([taps.length, drag, stick]).toEqual([2, { x: STICK_REACH / 2, y: 0 }, { x: 0.5, y: 0 }]);
});

test('the stick trails a finger that slides far, so a short way back reverses it', () => {
  const hands = new Hands(true);
  hands.pointerDown(1, { x: 0, y: 400 }, false);
  hands.pointerMove(1, { x: 300, y: 400 }, false);
  hands.pointerMove(1, { x: 300 - 2 * STICK_REACH, y: 400 }, false);
  expect(hands.take().stick.x).toBeCloseTo(-1);
});

test('two touches each stay with their player across the middle', () => {
  const hands = new Hands(false, 2);
  hands.pointerDown(1, { x: 100, y: 100 }, false);
  hands.pointerDown(2, { x: 100, y: 500 }, false);
  hands.pointerMove(1, { x: 130, y: 550 }, false);
  hands.pointerMove(2, { x: 80, y: 50 }, false);
  hands.pointerUp(2);
  const near = hands.take();
  expect([near.drag, near.touching]).toEqual([{ x: -20, y: -450 }, false]);
  expect([near.far.drag, near.far.touching]).toEqual([{ x: 30, y: 450 }, true]);
});

test('someone alone has both halves and both sets of keys', () => {
  const hands = new Hands(false);
  hands.pointerDown(1, { x: 100, y: 100 }, false);
  hands.press('left', FAR);
  const { taps, stick, far } = hands.take();
  expect([taps.length, stick.x, far]).toEqual([1, -1, undefined]);
});

test('two gamepads steer one side each, and a held button is one press', () => {
  const hands = new Hands(false, 2);
  const read = createPadReader(hands, { buttons: [{ id: 'fire', code: 'Space' }] }, () => {});
  for (let frame = 0; frame < 3; frame++) read([pad([0.5, 0], 0), pad([0.1, 0.1], 12)]);
  const near = hands.take();
  expect([near.stick, near.pressed]).toEqual([{ x: 0.5, y: 0 }, ['Space', 'fire']]);
  expect(near.far.stick).toEqual({ x: 0, y: -1 });

  read([]);
  const unplugged = hands.take();
  expect([unplugged.stick.x, unplugged.held, unplugged.far.held]).toEqual([0, [], []]);
});

test('a direction stays down until the last of its keys is up', () => {
  const hands = new Hands(false);
  hands.press('right', FAR, 'ArrowRight');
  hands.press('right', NEAR, 'KeyD');
  hands.release('right', NEAR, 'KeyD');
  expect(hands.take().stick.x).toBe(1);
});

test('a gamepad’s direction that is held through a pause still steers', () => {
  const hands = new Hands(false);
  const read = createPadReader(hands, {}, () => {});
  read([pad([0, 0], 14)]);
  hands.releaseAll();
  read([pad([0, 0], 14)]);
  expect(hands.take().stick.x).toBe(-1);
});

test('a gamepad’s Start counts once, and not if it was down from the run before', () => {
  let starts = 0;
  const read = createPadReader(new Hands(false), {}, () => starts++);
  for (const down of [[9], [], [9], [9]]) read([pad([0, 0], ...down)]);
  expect(starts).toBe(1);
});

test.each([
  ['right side down', { beta: 0, gamma: 30 }, { beta: 0, gamma: 0 }, 0, [1, 0]],
  ['top down from a reading angle', { beta: 10, gamma: 0 }, { beta: 40, gamma: 0 }, 0, [0, -1]],
  [
    'held as it was, but for a wobble',
    { beta: 71.5, gamma: 14 },
    { beta: 70, gamma: 12 },
    0,
    [0, 0],
  ],
  ['sideways, with its foot down', { beta: 30, gamma: 0 }, { beta: 0, gamma: 0 }, 90, [1, 0]],
])('a phone %s steers as a marble would roll', (_, now, level, screen, [x, y]) => {
  expect(tiltStick(now, level, screen)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
});
