import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createDisplay } from '../../src/platform/display';

const MINUTE = 60_000;
let page;
let locks;
let refusing;
let display;

async function request() {
  if (refusing) throw new DOMException('no tap yet', 'NotAllowedError');
  const lock = { released: false, release: async () => void (lock.released = true) };
  locks.push(lock);
  return lock;
}

async function heldAfter(milliseconds = 0) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  return locks.filter((lock) => !lock.released).length;
}

const send = (...events) => events.forEach((event) => page.dispatchEvent(new Event(event)));

beforeEach(() => {
  page = Object.assign(new EventTarget(), { hidden: false });
  locks = [];
  refusing = false;
  vi.useFakeTimers();
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  display = createDisplay();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(['pointerup', 'keydown'])('two idle minutes let go, until a %s', async (input) => {
  display.stayAwake();
  expect(await heldAfter(1.5 * MINUTE)).toBe(1);
  send(input);
  expect(await heldAfter(1.5 * MINUTE)).toBe(1);
  expect(await heldAfter(MINUTE)).toBe(0);
  send(input);
  expect(await heldAfter()).toBe(1);
});

test('a lock that was refused, or taken away, is asked for at the next tap', async () => {
  refusing = true;
  display.stayAwake();
  expect(await heldAfter()).toBe(0);
  refusing = false;
  send('pointerup');
  expect(await heldAfter()).toBe(1);
  locks[0].released = true;
  send('pointerup');
  expect(await heldAfter()).toBe(1);
});

test('however many ask and tap there is one lock, and the last to leave ends it', async () => {
  const [first, second] = [display.stayAwake(), display.stayAwake()];
  send('pointerup', 'click', 'visibilitychange');
  expect(await heldAfter()).toBe(1);
  first();
  expect(await heldAfter()).toBe(1);
  second();
  send('pointerup');
  expect(await heldAfter()).toBe(0);
});

test('a lock that comes after the game is over is given straight back', async () => {
  display.stayAwake()();
  expect(await heldAfter()).toBe(0);
  expect(locks).toHaveLength(1);
});

test('play without taps is never idle, and has its lock again after being hidden', async () => {
  display.stayAwakeUntouched();
  expect(await heldAfter(10 * MINUTE)).toBe(1);
  for (const hidden of [true, false]) {
    page.hidden = hidden;
    send('visibilitychange');
    expect(await heldAfter()).toBe(hidden ? 0 : 1);
  }
});
