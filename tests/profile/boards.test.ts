import { expect, test, vi } from 'vitest';
import { BOARDS, countLeftOut, MOST_BOARDS, shelved } from '../../src/profile/boards';
import stored from '../fixtures/boards-v1.json';

const named = (name) => ({ name, rules: '5x5-p2-t0-edge-keep' });
const withSaved = (count) => ({
  ...BOARDS.initial,
  saved: Array.from({ length: count }, (_, index) => named(`Board ${index}`)),
});

test('version 1 opens whole, with its unplayable draft', () => {
  const onMended = vi.fn();
  expect(BOARDS.read(stored, onMended)).toEqual(stored);
  expect(onMended).not.toHaveBeenCalled();
});

test.each([null, { name: 7, rules: '5x5-p2-t0-edge-keep' }, { name: 'x' }, stored.drafts[0]])(
  'the bad entry %j costs only itself',
  (bad) => {
    const onMended = vi.fn();
    const saved = [stored.saved[0], structuredClone(bad), stored.saved[1]];
    expect(BOARDS.read({ ...stored, saved }, onMended)).toEqual(stored);
    expect(onMended).toHaveBeenCalledOnce();
  },
);

test('an import keeps both boards of one name, and a second adds nothing', () => {
  const once = BOARDS.merge({ ...BOARDS.initial, saved: [named('Honey')] }, stored);
  expect(once).toEqual({ ...stored, saved: [named('Honey'), ...stored.saved] });
  expect(BOARDS.merge(once, stored)).toEqual(once);
});

test('a full shelf refuses a new board, and still takes a replacement', () => {
  const full = withSaved(MOST_BOARDS);
  expect(shelved(full, 'saved', named('New'))).toBeNull();
  const { saved } = shelved(full, 'saved', named('New'), full.saved[0]);
  expect(saved).toEqual([named('New'), ...full.saved.slice(1)]);
});

test('an import pushes out nothing, and what has no room is counted', () => {
  const ours = withSaved(MOST_BOARDS - 1);
  const merged = BOARDS.merge(ours, stored);
  expect(merged.saved).toEqual([...ours.saved, stored.saved[0]]);
  expect(countLeftOut(merged, stored)).toBe(1);
});
