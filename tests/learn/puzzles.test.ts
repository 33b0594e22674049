import { expect, test } from 'vitest';
import { Searchers } from '../../src/ai/searchers';
import { createRandom } from '../../src/core/random';
import { idOf, PUZZLE_COUNT, puzzleNumbered } from '../../src/learn/puzzles/collection';
import { defend } from '../../src/learn/puzzles/defence';
import { Prover } from '../../src/learn/puzzles/prover';
import { dailyIndex, rushIndex } from '../../src/learn/puzzles/schedule';
import { symmetryKey } from '../../src/learn/puzzles/symmetry';
import { finalPosition } from '../../src/rules/game';
import { playMove } from '../../src/rules/move';
import { isOver, legalMoves } from '../../src/rules/position';
import { matchOf } from '../games';

const ALL = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index));
const ofKind = (moves, by) => ALL.filter((puzzle) => puzzle.moves === moves && puzzle.by === by);
const KINDS = [1, 2, 3, 4].flatMap((moves) => [
  [moves, 'wipeout'],
  [moves, 'count'],
]);

function newContext() {
  let ticks = 0;
  return { searchers: new Searchers(), now: () => (ticks += 5) };
}

/** The definition in docs/rules.md, on the plain rules alone. */
function forcesWin(position, attacker, movesLeft, known = new Map()) {
  const { status } = position;
  if (isOver(position)) return status.kind === 'won' && status.seat === attacker;
  const attacking = status.seat === attacker;
  if (attacking && movesLeft === 0) return false;
  const key = `${movesLeft} ${position.played} ${position.grains.join('')} ${position.owners.join('')}`;
  if (!known.has(key)) {
    const fullestFirst = legalMoves(position).sort(
      (a, b) => position.grains[b] - position.grains[a],
    );
    const wins = (cell) =>
      forcesWin(playMove(position, cell).after, attacker, movesLeft - Number(attacking), known);
    known.set(key, attacking ? fullestFirst.some(wins) : fullestFirst.every(wins));
  }
  return known.get(key);
}

test.each(KINDS)(
  'there are 40 wins in %i by %s, and the plain rules prove a sample',
  (moves, by) => {
    const puzzles = ofKind(moves, by).sort((a, b) => a.game.rules.cols - b.game.rules.cols);
    expect(puzzles.length).toBeGreaterThanOrEqual(40);
    for (const { game, solution } of puzzles.slice(0, [40, 40, 3, 1][moves - 1])) {
      const position = finalPosition(game);
      const attacker = position.status.seat;
      const known = new Map();
      const winning = legalMoves(position).filter((cell) =>
        forcesWin(playMove(position, cell).after, attacker, moves - 1, known),
      );
      expect(winning).toEqual([solution]);
      expect(forcesWin(position, attacker, moves - 1, known)).toBe(false);
    }
  },
);

test('no two puzzles are alike under symmetry, or share an id', () => {
  expect(new Set(ALL.map(({ game }) => symmetryKey(finalPosition(game)))).size).toBe(PUZZLE_COUNT);
  expect(new Set(ALL.map((_, index) => idOf(index))).size).toBe(PUZZLE_COUNT);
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

test('a daily comes round again only after 240 days, and is never a win in one', () => {
  const dailies = Array.from({ length: 240 }, (_, day) => dailyIndex(20_812 + day));
  expect(new Set(dailies).size).toBe(240);
  expect(Math.min(...dailies.map((index) => ALL[index].moves))).toBe(2);
});

test('a rush grows harder', () => {
  const random = createRandom(1);
  const lengths = Array.from({ length: 50 }, (_, step) => ALL[rushIndex(step, random)].moves);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect([lengths[0], lengths.at(-1)]).toEqual([1, 4]);
});
