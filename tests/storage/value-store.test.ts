import { beforeEach, expect, test } from 'vitest';
import { createNotices } from '../../src/platform/notices';
import { PUZZLE_PROGRESS } from '../../src/profile/puzzle-progress';
import { createValueStores } from '../../src/storage/value-store';
import { fakeLocalStorage } from './fake-local-storage';

const KEY = 'critical-mass:puzzles';
const SOUND = { ...PUZZLE_PROGRESS.initial, stars: { a: 3 } };
const DAMAGED = JSON.stringify({ ...SOUND, bestRush: null });
let local;

function start() {
  const notices = createNotices();
  return { store: createValueStores(notices)(PUZZLE_PROGRESS), told: () => notices.queue.get() };
}

beforeEach(() => {
  local = fakeLocalStorage();
});

test.each([
  [DAMAGED, SOUND],
  ['{"version":1,"sta', PUZZLE_PROGRESS.initial],
])('damaged text is set aside, and the player is told once (%#)', (text, value) => {
  local.items[KEY] = text;
  const first = start();
  expect([first.store.get(), first.told()]).toEqual([value, ['damagedSave']]);
  const second = start();
  expect([second.store.get(), second.told()]).toEqual([value, []]);
  expect(Object.values(local.items)).toEqual([JSON.stringify(value), text]);
});

test('damaged text is not overwritten while no copy of it can be made', () => {
  local.items[KEY] = DAMAGED;
  const full = local.breakMethod('setItem');
  const { store, told } = start();
  expect(store.keep({ ...SOUND, bestRush: 4 })).toBe(false);
  expect([local.items[KEY], told()]).toEqual([DAMAGED, ['damagedSave', 'cannotSave']]);
  full.mockRestore();
  expect(store.keep({ ...SOUND, bestRush: 5 })).toBe(true);
  expect(Object.values(local.items)).toContain(DAMAGED);
});

test('a value that could not be read is not taken for an empty one', () => {
  local.items[KEY] = JSON.stringify(SOUND);
  const denied = local.breakMethod('getItem');
  const { store } = start();
  expect([store.readFault(), store.keep(PUZZLE_PROGRESS.initial)]).toEqual(['failed', false]);
  denied.mockRestore();
  expect([store.readFault(), store.get()]).toEqual([null, SOUND]);
});
