import { expect, test } from 'vitest';
import { indicesWith, nextWith } from '../../src/learn/puzzles/collection';
import { ideasOf } from '../../src/learn/puzzles/find-ideas';
import { IDEAS } from '../../src/learn/puzzles/puzzle';
import { positionsOf } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { playMove } from '../../src/rules/move';
import { SHIPPED } from './shipped';

/** The ideas of a line played on a board drawn by hand, with seat a to move. */
function ideasIn(rows, moves) {
  const lines = rows.split('/').map((row) => row.split(' '));
  const map = lines.flat().join('').replaceAll('.', 'o');
  const game = parseGameText(
    `${lines[0].length}x${lines.length}-p2-t0-edge-keep-map${map} ${moves}`,
  );
  const positions = positionsOf(game);
  return ideasOf(game.moves.map((cell, turn) => playMove(positions[turn], cell)));
}

test.each([
  ['1a 1b ./. . ./. . 1b', 'a1', ['snatch']],
  ['1a 2b ./. . ./. . 1b', 'a1', ['fuse']],
  ['1a . ./. . ./. . 1b', 'a1', ['spread']],
  ['. 1a ./. . ./. . 1b', 'b1', ['load']],
  ['. 1a ./. . ./. . 1b', 'b2', ['patience']],
  ['1a 2a 2a 2a . ./. . . . . ./. . . . . 1b', 'a1', ['spread']],
  ['1a 2a 2a 2a 2a ./. . . . . ./. . . . . 1b', 'a1', ['spread', 'longChain']],
  ['1a 1b ./. . ./. . 1b', 'b2', ['patience']],
  ['1a 1b ./1b . ./. . 1b', 'b2', ['patience', 'restraint']],
  ['. 1a ./1a 3b 1a/. . .', 'a1 b2 a1', ['load', 'sacrifice', 'rescue']],
  ['. 1a ./1a 3b ./. . 1a', 'a1 b2 a1', ['load']],
  ['. 1b ./. . ./1a . .', 'a1 c3 a1', ['load']],
  ['. 1b 1a/. . ./. . .', 'a1 c3 a1', ['load', 'doubleThreat']],
  ['. 2a ./1b 1b ./. . .', 'a1 c3 a1', ['load']],
])('on %s, the line %s shows %j', (rows, moves, ideas) => {
  expect(ideasIn(rows, moves)).toEqual(ideas);
});

test('every puzzle has one kind of first move', () => {
  const kinds = SHIPPED.map(({ ideas }) => ideas.filter((it) => IDEAS.indexOf(it) < 5).length);
  expect(new Set(kinds)).toEqual(new Set([1]));
});

test.each(IDEAS)('there is enough of %s to practise', (idea) => {
  expect(indicesWith(idea).length).toBeGreaterThanOrEqual(8);
});

test('practice skips what is solved, goes round, and goes on once all is solved', () => {
  const [first, second, third, ...rest] = indicesWith('load');
  expect(nextWith('load', -1, () => false)).toBe(first);
  expect(nextWith('load', first, (index) => index === second)).toBe(third);
  expect(nextWith('load', rest.at(-1), (index) => index === first)).toBe(second);
  expect(nextWith('load', second, () => true)).toBe(third);
});
