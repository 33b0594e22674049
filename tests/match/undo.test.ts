import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withMove, withRecord } from '../../src/match/match';
import { seriesScore } from '../../src/match/series';
import { withRedo, withUndo } from '../../src/match/undo';
import { levelBeaten } from '../../src/profile/badges';
import { makeMoves } from '../../src/rules/game';
import { makeGameText } from '../../src/rules/game-text';
import { playedGames } from '../arbitraries';
import { QUICK, matchOf } from '../games';

const movesOf = (match) => match && makeMoves(match.record, ' ');

test('undo goes all the way to the start, and redo all the way back', () => {
  fc.assert(
    fc.property(playedGames, ({ rules, moves }) => {
      const whole = matchOf(makeGameText({ rules, moves: moves.slice(0, 40) }));
      let match = whole;
      while (withUndo(match)) match = withUndo(match);
      expect(match.position.played).toBe(0);
      while (withRedo(match)) match = withRedo(match);
      expect(match.position).toEqual(whole.position);
    }),
    { numRuns: 15 },
  );
});

test.each([
  ['c3d3a1e5?levels=,hard', 'c3 d3'],
  ['c3d3a1?levels=,hard', 'c3 d3'],
  ['c3d3a1?levels=hard', 'c3'],
  ['c3?levels=hard', null],
  ['c3d3?levels=hard,easy', null],
  ['c3?reply=1', null],
])('undo from %s goes back to %j', (link, moves) => {
  expect(movesOf(withUndo(matchOf(`#/g/${QUICK}/${link}`)))).toBe(moves);
});

test('redo brings back the computer’s reply too, until another move is made', () => {
  const start = withUndo(withUndo(matchOf(`#/g/${QUICK}/c3d3a1e5?levels=,hard`)));
  expect(movesOf(withRedo(start))).toBe('c3 d3');
  expect(withRedo(withMove(start, 1))).toBe(null);
});

test('in a game by link, only one’s own move can be taken back', () => {
  const answered = withRecord(matchOf(`${QUICK} c3 d3`), { ownSeat: 1, sentMoves: 1 });
  expect(movesOf(withUndo(answered))).toBe('c3');
  expect(withUndo(withUndo(answered))).toBe(null);
});

test('undo on the result screen does not corrupt the score', () => {
  const undone = withUndo(matchOf(`${QUICK} a1 b1 a1`));
  expect(seriesScore(undone).wins).toEqual([0, 0]);
  expect(seriesScore(withRedo(undone)).wins).toEqual([1, 0]);
});

test('undo and redo do not make somebody else’s win one’s own', () => {
  const undone = withUndo(matchOf(`#/g/${QUICK}/a1b1a1?levels=,master`));
  expect([withRedo(undone), withMove(undone, 0)].map(levelBeaten)).toEqual([null, null]);
});
