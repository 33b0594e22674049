import { expect, test } from 'vitest';
import { Searchers } from '../../src/ai/searchers';
import { createRandom } from '../../src/core/random';
import { idOf, PLAIN_COUNT, PUZZLE_COUNT } from '../../src/learn/puzzles/collection';
import { defend } from '../../src/learn/puzzles/defence';
import { Prover } from '../../src/learn/puzzles/prover';
import { rushIndex } from '../../src/learn/puzzles/rush';
import { symmetryKey } from '../../src/learn/puzzles/symmetry';
import { finalPosition } from '../../src/rules/game';
import { playMove } from '../../src/rules/move';
import { isOver, legalMoves } from '../../src/rules/position';
import { matchOf } from '../games';
import { forcesWin, plainProof } from './plain-proof';
import { NUMBERED, SHIPPED } from './shipped';

const PLAIN = NUMBERED.slice(0, PLAIN_COUNT);
const ofKind = (moves, by) => PLAIN.filter((puzzle) => puzzle.moves === moves && puzzle.by === by);
const KINDS = [1, 2, 3, 4].flatMap((moves) => [
  [moves, 'wipeout'],
  [moves, 'count'],
]);

function newContext() {
  let ticks = 0;
  return { searchers: new Searchers(), now: () => (ticks += 5) };
}

test.each(KINDS)(
  'there are 40 wins in %i by %s, and the plain rules prove a sample',
  (moves, by) => {
    const puzzles = ofKind(moves, by).sort((a, b) => a.game.rules.cols - b.game.rules.cols);
    expect(puzzles.length).toBeGreaterThanOrEqual(40);
    for (const { game, solution } of puzzles.slice(0, [40, 40, 3, 1][moves - 1])) {
      expect(plainProof(finalPosition(game), moves)).toEqual({
        winning: [solution],
        sooner: false,
      });
    }
  },
);

test('no two puzzles are alike under symmetry, or share an id', () => {
  expect(new Set(SHIPPED.map(({ game }) => symmetryKey(finalPosition(game)))).size).toBe(
    SHIPPED.length,
  );
  expect(new Set(NUMBERED.map((_, index) => idOf(index))).size).toBe(PUZZLE_COUNT);
});

test('symmetry covers turning, mirroring and swapped seats', () => {
  const key = (moves) => symmetryKey(matchOf(`5x5-p2-t0-edge-spill ${moves}`).position);
  expect([key('e2 c3'), key('d5 c3'), key('a2 c3')]).toEqual(Array(3).fill(key('b1 c3')));
  expect(key('c3 b1')).not.toBe(key('b1 c3'));
});

test.each(KINDS)('following the hints solves a win in %i by %s, in no fewer moves', (moves, by) => {
  for (const { game, solution } of ofKind(moves, by).slice(0, 4)) {
    let position = playMove(finalPosition(game), solution).after;
    let used = 1;
    while (!isOver(position)) {
      const { verdict, reply, followUp } = defend(newContext(), position, moves - used);
      expect(verdict).toBe('right');
      position = playMove(position, reply).after;
      if (followUp === null) break;
      position = playMove(position, followUp).after;
      used++;
    }
    expect([position.status, used]).toEqual([
      { kind: 'won', seat: game.moves.length % 2, by },
      moves,
    ]);
  }
});

test('a wrong move is refuted, or told that it wins more slowly', () => {
  const verdicts = new Set();
  const context = newContext();
  for (const { game, solution } of ofKind(2, 'wipeout').slice(0, 4)) {
    const position = finalPosition(game);
    for (const cell of legalMoves(position).filter((it) => it !== solution)) {
      const { after } = playMove(position, cell);
      const { verdict, reply } = defend(context, after, 1);
      const answered = playMove(after, reply).after;
      verdicts.add(verdict);
      expect(forcesWin(answered, position.status.seat, 1)).toBe(false);
      const winsSoon = !isOver(answered) && new Prover(answered).winsWithin(2);
      expect(winsSoon && verdict === 'refuted').toBe(false);
    }
  }
  expect(verdicts).toEqual(new Set(['refuted', 'slower']));
});

test('after them come a win in 1, 2 and 3 on each of three kinds of board', () => {
  function kindOf({ hex, map, cols, rows }) {
    if (hex) return 'hex';
    return map.includes('x') ? 'shaped' : `${cols}x${rows}`;
  }
  const found = NUMBERED.slice(320).map(({ game, moves }) => `${kindOf(game.rules)} ${moves}`);
  const packs = ['6x9', 'hex', 'shaped'].flatMap((kind) => [1, 2, 3].map((it) => `${kind} ${it}`));
  expect(found).toEqual(packs.flatMap((pack) => Array(20).fill(pack)));
});

test('a rush grows harder', () => {
  const random = createRandom(1);
  const lengths = Array.from({ length: 50 }, (_, step) => PLAIN[rushIndex(step, random)].moves);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect([lengths[0], lengths.at(-1)]).toEqual([1, 4]);
});
