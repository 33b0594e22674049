import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { skipCascade } from '../../src/board/cascade-system';
import { askForHint, replayLastChain, tapCell } from '../../src/board/play';
import { showMatch } from '../../src/board/table';
import { CHAIN_SPEEDS } from '../../src/board/wave-timing';
import { withRecord } from '../../src/match/match';
import { withUndo } from '../../src/match/undo';
import { cellsStolen } from '../../src/rules/move';
import { BEFORE_CHAIN, CLASSIC, LONG_CHAIN } from '../games';
import { setTable } from './set-table';

test('each chain speed is faster than the last, and ends in the same place', () => {
  const seconds = Object.values(CHAIN_SPEEDS).map((speed) => {
    const { stage, tap, playOut, settled } = setTable(LONG_CHAIN.link);
    stage.chainSpeed = speed;
    tap(LONG_CHAIN.move);
    const taken = playOut(20);
    expect(settled()).toBe(LONG_CHAIN.result);
    return taken;
  });
  expect(seconds).toEqual([...new Set(seconds)].sort((a, b) => b - a));
  expect(seconds.at(-1)).toBe(0);
});

test('a skipped chain settles at once', () => {
  const { stage, table, tap, settled } = setTable(LONG_CHAIN.link);
  tap(LONG_CHAIN.move);
  skipCascade(stage, table);
  expect(settled()).toBe(LONG_CHAIN.result);
});

test('slow motion shows the last chain even after a quiet move, and changes nothing', () => {
  const { stage, table, playOut, heard } = setTable(`${CLASSIC} a1 e5 a1 c3`);
  const match = table.match.get();
  replayLastChain(stage, table);
  expect(playOut()).toBeGreaterThan(1);
  expect(heard.map(({ name }) => name)).toEqual(['drop', 'topple']);
  expect([table.match.get(), table.view.get().shown]).toEqual([match, match.position]);
});

test('a held cell is previewed, and a brief touch is not', () => {
  const { table, frame } = setTable(BEFORE_CHAIN);
  table.pointed = 12;
  frame(0.1);
  expect(table.view.get().preview).toBe(null);
  frame(0.3);
  expect(cellsStolen(table.view.get().preview)).toHaveLength(3);
});

test('a tap that needs confirming selects, and only the same cell confirms', () => {
  const { stage, table, played } = setTable(CLASSIC);
  for (const cell of [3, 4]) tapCell(stage, table, cell, true);
  expect(played()).toBe(0);
  tapCell(stage, table, 4, true);
  expect(table.match.get().record.moves).toEqual([4]);
});

test('a hint marks the game, and a move cancels one that is still coming', () => {
  const { table, questions, tap } = setTable(CLASSIC);
  askForHint(table);
  tap('c3');
  expect(questions[0].cancelled).toBe(true);
  expect([table.view.get().hint, table.match.get().record.usedHint]).toEqual([null, true]);
});

test('undo cancels the computer’s thought', () => {
  const { stage, table, questions, frame } = setTable(`#/g/${CLASSIC}/c3?levels=,master`);
  showMatch(stage, table, withUndo(table.match.get()));
  frame(2);
  expect(questions.map(({ cancelled }) => cancelled)).toEqual([true]);
  expect(table.view.get().busy).toBe(false);
});

test('the clock rests during a chain and a menu, then plays a legal move', () => {
  const { stage, table, tap, playOut, runWhile, played, frame } = setTable(BEFORE_CHAIN);
  showMatch(stage, table, withRecord(table.match.get(), { clock: 5 }));
  frame(3);
  tap('c3');
  playOut();
  table.paused = true;
  frame(9);
  table.paused = false;
  expect(runWhile(() => played() === 19)).toBeCloseTo(5, 1);
  expect(played()).toBe(20);
});

test('reduced motion has no shake and no bursts', () => {
  const { stage, table, tap, runWhile } = setTable(LONG_CHAIN.link);
  stage.calm = true;
  tap(LONG_CHAIN.move);
  let mostShake = 0;
  runWhile(() => (mostShake = Math.max(mostShake, stage.shake.strength)) >= 0 && table.cascade, 20);
  expect([mostShake, query(stage, [stage.Particle]).length]).toEqual([0, 0]);
});
