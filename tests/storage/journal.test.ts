import { beforeEach, expect, test } from 'vitest';
import { journal, unfinishedEntries } from '../../src/storage/journal';
import { readSavedGame } from '../../src/profile/saved-game';
import version1 from '../fixtures/saved-game-v1.json';
import { fakeLocalStorage } from './fake-local-storage';

const game = readSavedGame(version1);

const later = { ...game, moves: `${game.moves} b1`, undone: '', updatedAt: game.updatedAt + 1 };
const unfinished = () => unfinishedEntries().map(({ saved }) => saved);
let local;

beforeEach(() => {
  local = fakeLocalStorage();
});

test('a save is there for the next start, with its base, until it is struck out', () => {
  const entry = journal(game, 'base');
  expect(unfinishedEntries()).toMatchObject([{ saved: game, base: 'base' }]);
  entry.strikeOut();
  expect(Object.keys(local.items)).toEqual([]);
});

test('striking out a save, or putting it back, spares a later one', () => {
  const first = journal(game, undefined);
  journal(later, undefined);
  first.strikeOut();
  first.putBack();
  expect(unfinished()).toEqual([later]);
});

test('the saves of all tabs are found, oldest first, and what cannot be read is left', () => {
  journal(later, undefined);
  local.items[`critical-mass:journal:other:${game.id}`] = JSON.stringify({ saved: game });
  local.items['critical-mass:journal:other:torn'] = '{"saved":';
  expect(unfinished()).toEqual([game, later]);
  for (const entry of unfinishedEntries()) entry.strikeOut();
  expect(Object.keys(local.items)).toEqual(['critical-mass:journal:other:torn']);
});

test('a tab learns that its save was struck out elsewhere, and that it was put back', () => {
  const ours = journal(game, undefined);
  const [theirs] = unfinishedEntries();
  theirs.strikeOut();
  expect(ours.isStruckOut()).toBe(true);
  theirs.putBack();
  expect([ours.isStruckOut(), unfinished()]).toEqual([false, [game]]);
});

test.each(['setItem', 'getItem'])('a failure of %s is not taken for a striking out', (method) => {
  local.breakMethod(method);
  const entry = journal(game, undefined);
  expect([entry.written, entry.isStruckOut()]).toEqual([method !== 'setItem', false]);
});
