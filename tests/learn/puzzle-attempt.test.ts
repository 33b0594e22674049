import { expect, test } from 'vitest';
import { isWrong, movesLeftAt, phaseOf, startAttempt } from '../../src/learn/puzzles/attempt';
import { longestResistance } from '../../src/learn/puzzles/defence';
import { hintAt } from '../../src/learn/puzzles/hint';
import { playersFor } from '../../src/learn/puzzles/players';
import { FIRST_TALLY, tallyAfter } from '../../src/learn/puzzles/rush';
import { countSlips, NO_SLIPS, starsFor } from '../../src/learn/puzzles/slips';
import { withMove } from '../../src/match/match';
import { person } from '../../src/match/player';
import { isOver, legalMoves } from '../../src/rules/position';
import { matchOf } from '../games';
import { NUMBERED } from './shipped';

const WIN_IN_TWO = NUMBERED.find(({ moves, by }) => moves === 2 && by === 'wipeout');

const right = (position, left) => ({ verdict: 'right', ...longestResistance(position, left) });
const wrong = (verdict) => (position) => ({
  verdict,
  reply: legalMoves(position)[0],
  followUp: null,
});

/** Plays an attempt as a table would. `defence` answers at once. */
function solver(defence, earlier = NO_SLIPS) {
  const puzzle = WIN_IN_TWO;
  const players = playersFor(person('mochi'), 'nova');
  const attempt = startAttempt(puzzle, players, earlier, (position, movesLeft, onAnswer) => {
    onAnswer(defence(position, movesLeft));
    return () => {};
  });
  let match = attempt.first;
  const progress = () => attempt.progress.get();
  const phase = (busy = false) => phaseOf(puzzle, match.position, busy, progress().verdict);
  return {
    progress,
    phase,
    slips: () => countSlips(progress().slips),
    position: () => match.position,
    hint: () => attempt.hint(phase()),
    shownHint: () => hintAt(match.position, progress()),
    retry: () => (match = attempt.retry(match)),
    play(cell) {
      match = withMove(match, cell);
      if (isOver(match.position)) return;
      attempt.opponent.think(match.position, 'master', (reply) => (match = withMove(match, reply)));
      if (isWrong(phase())) attempt.miss();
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
  expect([you.phase(), you.slips()]).toEqual(['solved', 0]);
});

test.each(['refuted', 'slower'])(
  'a %s move is taken back with its reply, for a slip',
  (verdict) => {
    const you = solver(wrong(verdict));
    const start = you.position();
    you.play(otherMove(you));
    you.hint();
    expect([you.phase(), you.slips()]).toEqual([verdict, 1]);
    you.retry();
    expect([you.phase(), you.slips(), you.position()]).toEqual(['solving', 1, start]);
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
  expect(you.slips()).toBe(2);
  you.play(WIN_IN_TWO.solution);
  expect(you.shownHint()).toBeNull();
});

test('a hint outlives a wrong move', () => {
  const you = solver(wrong('refuted'));
  you.hint();
  const given = you.shownHint();
  you.play(otherMove(you));
  you.retry();
  expect([you.shownHint(), you.slips()]).toEqual([given, 2]);
});

test('hints of an earlier visit show again at their own moves, and are paid for once', () => {
  const earlier = solver(right);
  earlier.play(WIN_IN_TWO.solution);
  earlier.hint();
  const you = solver(right, earlier.progress().slips);
  expect(you.shownHint()).toBeNull();
  you.play(WIN_IN_TWO.solution);
  expect(you.shownHint()).toHaveProperty('row');
  expect(starsFor(you.progress().slips)).toBe(2);
});

test('nobody defends against their own cat', () => {
  expect(playersFor(person('nova'), 'mango').defender.cat).toBe('mango');
  expect(playersFor(person('nova'), 'nova').defender.cat).not.toBe('nova');
});

test('a nudge says whether the move topples', () => {
  const { position } = matchOf('3x3-p2-t0-edge-spill a1 c3');
  const nudged = { slips: { wrong: 0, hints: [1] }, made: 0 };
  expect(hintAt(position, { ...nudged, winning: 0 })).toEqual({ kind: 'topple', row: 1 });
  expect(hintAt(position, { ...nudged, winning: 4 })).toEqual({ kind: 'quiet', row: 2 });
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
  expect(
    phases.reduce((tally, phase, index) => tallyAfter(tally, index, phase), FIRST_TALLY),
  ).toEqual({ solved: 2, lives: 1, missed: [3, 5] });
});
