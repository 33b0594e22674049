import { expect, test } from 'vitest';
import { movesLeftAt, phaseOf, startAttempt } from '../../src/learn/puzzles/attempt';
import { PUZZLE_COUNT, puzzleNumbered } from '../../src/learn/puzzles/collection';
import { longestResistance } from '../../src/learn/puzzles/defence';
import { hintAt } from '../../src/learn/puzzles/hint';
import { FIRST_TALLY, tallyAfter } from '../../src/learn/puzzles/rush-tally';
import { withMove } from '../../src/match/match';
import { isOver, legalMoves } from '../../src/rules/position';
import { matchOf } from '../games';

const PUZZLES = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index));
const WIN_IN_TWO = PUZZLES.find(({ moves, by }) => moves === 2 && by === 'wipeout');

const right = (position, left) => ({ verdict: 'right', ...longestResistance(position, left) });
const wrong = (verdict) => (position) => ({
  verdict,
  reply: legalMoves(position)[0],
  followUp: null,
});

/** Plays an attempt as a table would. `defence` answers at once. */
function solver(defence, puzzle = WIN_IN_TWO) {
  const attempt = startAttempt(puzzle, 'nova', (position, movesLeft, onAnswer) => {
    onAnswer(defence(position, movesLeft));
    return () => {};
  });
  let match = attempt.first;
  const progress = () => attempt.progress.get();
  const phase = (busy = false) => phaseOf(puzzle, match.position, busy, progress().verdict);
  return {
    progress,
    phase,
    position: () => match.position,
    hint: () => attempt.hint(phase()),
    shownHint: () => hintAt(match.position, progress()),
    retry: () => (match = attempt.retry(match)),
    play(cell) {
      match = withMove(match, cell);
      if (isOver(match.position)) return;
      attempt.opponent.think(match.position, 'master', (reply) => (match = withMove(match, reply)));
    },
  };
}

const otherMove = (you) => legalMoves(you.position()).find((cell) => cell !== WIN_IN_TWO.solution);

test('right moves count down to a clean solve', () => {
  const you = solver(right);
  expect([you.phase(), you.phase(true)]).toEqual(['solving', 'waiting']);
  you.play(WIN_IN_TWO.solution);
  expect([you.phase(), movesLeftAt(WIN_IN_TWO, you.position())]).toEqual(['solving', 1]);
  you.play(you.progress().winning);
  expect([you.phase(), you.progress().slips]).toEqual(['solved', 0]);
});

test.each(['refuted', 'slower'])(
  'a %s move is taken back with its reply, for a slip',
  (verdict) => {
    const you = solver(wrong(verdict));
    const start = you.position();
    you.play(otherMove(you));
    you.hint();
    expect([you.phase(), you.progress().slips]).toEqual([verdict, 0]);
    you.retry();
    expect([you.phase(), you.progress().slips, you.position()]).toEqual(['solving', 1, start]);
  },
);

test('a hint gives a row, then the cell, then costs no more', () => {
  const you = solver(right);
  expect(you.shownHint()).toBeNull();
  you.hint();
  expect(you.shownHint()).toHaveProperty('row');
  you.hint();
  you.hint();
  expect(you.shownHint()).toEqual({ kind: 'cell', cell: WIN_IN_TWO.solution });
  expect(you.progress().slips).toBe(2);
  you.play(WIN_IN_TWO.solution);
  expect(you.shownHint()).toBeNull();
});

test('a hint outlives a wrong move', () => {
  const you = solver(wrong('refuted'));
  you.hint();
  const given = you.shownHint();
  you.play(otherMove(you));
  you.retry();
  expect([you.shownHint(), you.progress().slips]).toEqual([given, 2]);
});

test('a nudge says whether the move topples', () => {
  const { position } = matchOf('3x3-p2-t0-edge-spill a1 c3');
  expect(hintAt(position, { hintLevel: 1, winning: 0 })).toEqual({ kind: 'topple', row: 1 });
  expect(hintAt(position, { hintLevel: 1, winning: 4 })).toEqual({ kind: 'quiet', row: 2 });
});

test('without a defence there is no reply and no verdict', () => {
  const you = solver(() => null);
  you.play(WIN_IN_TWO.solution);
  expect(you.phase(true)).toBe('broken');
  expect(you.position().played).toBe(WIN_IN_TWO.game.moves.length + 1);
});

test('a game that ends in the defender’s favour is refuted', () => {
  const { position, record } = matchOf('3x3-p2-t0-edge-spill a1 b1 a1');
  const from = (played) => ({ game: { ...record, moves: record.moves.slice(0, played) } });
  expect(phaseOf(from(2), position, false, 'right')).toBe('solved');
  expect(phaseOf(from(1), position, false, 'right')).toBe('refuted');
});

test('a rush counts solves, and takes a life only for a wrong move', () => {
  const phases = ['solving', 'waiting', 'solved', 'refuted', 'solved', 'slower', 'broken'];
  expect(phases.reduce(tallyAfter, FIRST_TALLY)).toEqual({ solved: 2, lives: 1 });
});
