import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedName } from '../../src/match/player';
import { makeGameText } from '../../src/rules/game-text';
import { byLink } from '../../src/profile/by-link';
import { byBackup, byPlay, fingerprint } from '../../src/profile/reconcile';
import { loadMatch, readSavedGame, saveMatch } from '../../src/profile/saved-game';
import { TooNew } from '../../src/profile/versioned';
import { playedGames } from '../arbitraries';
import version1 from '../fixtures/saved-game-v1.json';
import version2 from '../fixtures/saved-game-v2.json';
import { QUICK, matchOf } from '../games';

const load = (data) => loadMatch(readSavedGame(data));

test('a version 1 save opens whole', () => {
  const { onlyWatched, ...unchanged } = version1;
  expect(saveMatch(load(version1), version1.updatedAt)).toMatchObject({
    ...unchanged,
    version: 2,
    playedHere: !onlyWatched,
  });
});

test('a version 2 save opens whole', () => {
  expect(saveMatch(load(version2), version2.updatedAt)).toEqual(version2);
});

test('any game survives a save', () => {
  fc.assert(
    fc.property(playedGames, (game) => {
      const match = matchOf(makeGameText(game));
      expect(load(JSON.parse(JSON.stringify(saveMatch(match, 5))))).toMatchObject(match);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [{ moves: 'a1 a1' }, 'move 2 (a1): that cell belongs to seat a'],
  [{ undone: 'e5' }, 'move 5 (e5): that cell belongs to seat b'],
  [{ rules: '5x5-p3-t0-edge-spill' }, 'its players do not fit its rules'],
  [{ rules: '99x5-p2-t0-edge-spill' }, '3 to 25 cells'],
  [{ players: [{}, {}] }, '"players.0.cat" is missing or wrong'],
  [{ updatedAt: 1e300 }, '"updatedAt" is missing or wrong'],
])('a damaged save is never loaded unchecked: %j', (damage, cause) => {
  expect(() => load({ ...version1, ...damage })).toThrow(cause);
});

test('a save from a newer version is told from a damaged one', () => {
  expect(() => load({ version: 3 })).toThrow(TooNew);
});

const saved = (moves) => saveMatch(matchOf(`${QUICK} ${moves}`), 0);

function meeting(reconcile, stored, incoming) {
  const winner = reconcile(saved(stored), saved(incoming));
  return winner === 'fork' ? winner : winner.moves;
}

test.each([
  ['', 'c3', 'c3'],
  ['c3', 'c3 d3', 'c3 d3'],
  ['c3 d3', 'c3', 'c3 d3'],
  ['c3 d3', 'c3 e3', 'fork'],
])('stored %j meets %j and gives %j', (stored, incoming, outcome) => {
  for (const reconcile of [byPlay(undefined), byLink, byBackup]) {
    expect(meeting(reconcile, stored, incoming)).toBe(outcome);
  }
});

test('only the writer that saw the stored moves may change them', () => {
  expect(meeting(byPlay(fingerprint(saved('c3 d3'))), 'c3 d3', 'c3 e3')).toBe('c3 e3');
  expect(meeting(byPlay(fingerprint(saved('c3'))), 'c3 d3', 'c3 e3')).toBe('fork');
});

test('a link never wipes the mark of a hint', () => {
  expect(byLink({ ...saved('c3'), usedHint: true }, saved('c3 d3')).usedHint).toBe(true);
});

test('a1 is not the start of a10', () => {
  const large = (moves) => saveMatch(matchOf(`12x12-p2-t0-edge-keep ${moves}`), 0);
  expect(byLink(large('a1'), large('a10'))).toBe('fork');
});

test('a sender who opens their own link keeps their seat', () => {
  expect(byLink({ ...saved('c3'), ownSeat: 0 }, { ...saved('c3'), ownSeat: 1 }).ownSeat).toBe(0);
});

test.each(['c3 d3', 'c3 e3'])('moves once taken back do not hide the reply %s', (moves) => {
  expect(byLink({ ...saved('c3'), undone: 'd3 a1', ownSeat: 0 }, saved(moves)).moves).toBe(moves);
});

test('a second tab never wipes the mark of a hint', () => {
  expect(byPlay(undefined)({ ...saved('c3'), usedHint: true }, saved('c3 d3')).usedHint).toBe(true);
});

test('a name that grows as it is cleaned still fits, and one stored too long costs no game', () => {
  const typed = `${'x'.repeat(39)}\u095b`;
  expect(typedName(typed)).toBe(`${'x'.repeat(39)}\u091c`);
  expect(typedName(`${'x'.repeat(39)}😼`)).toBe('x'.repeat(39));
  const players = version1.players.with(0, { ...version1.players[0], name: typed.normalize() });
  expect(load({ ...version1, players }).record.players[0].name).toBe(typedName(typed));
});
