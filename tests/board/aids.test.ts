import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { CHAIN_SPEEDS } from '../../src/board/wave-timing';
import { withRecord } from '../../src/match/match';
import { withUndo } from '../../src/match/undo';
import { cellsStolen } from '../../src/rules/move';
import { BEFORE_CHAIN, QUICK, LONG_CHAIN } from '../games';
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
  const { table, tap, settled } = setTable(LONG_CHAIN.link);
  tap(LONG_CHAIN.move);
  table.skipChain();
  expect(settled()).toBe(LONG_CHAIN.result);
});

test('slow motion shows the last chain even after a quiet move, and changes nothing', () => {
  const { stage, table, playOut, heard } = setTable(`${QUICK} a1 e5 a1 c3`);
  const match = table.controller.match.get();
  table.controller.showAgain(match.lastChain, 'slow');
  expect(playOut()).toBeGreaterThan(1);
  expect(heard.map(({ name }) => name)).toEqual(['drop', 'topple']);
  expect([table.controller.match.get(), stage.playback.board]).toEqual([match, match.position]);
});

test('a held cell is previewed, and a brief touch is not', () => {
  const { table, frame } = setTable(BEFORE_CHAIN);
  table.aim.point(12);
  frame(0.1);
  expect(table.aim.view.get().preview).toBe(null);
  frame(0.3);
  expect(cellsStolen(table.aim.view.get().preview)).toHaveLength(3);
});

test('a tap that needs confirming selects, and only the same cell confirms', () => {
  const { table, played } = setTable(QUICK);
  for (const cell of [3, 4]) table.tap(cell, true);
  expect(played()).toBe(0);
  table.tap(4, true);
  expect(table.controller.match.get().record.moves).toEqual([4]);
});

test('a hint marks the game, and a move cancels one that is still coming', () => {
  const { table, questions, tap } = setTable(QUICK);
  table.controller.askForHint();
  tap('c3');
  expect(questions[0].cancelled).toBe(true);
  expect([table.controller.view.get().hint, table.controller.match.get().record.usedHint]).toEqual([
    null,
    true,
  ]);
});

test('undo cancels the computer’s thought', () => {
  const { table, questions, frame } = setTable(`#/g/${QUICK}/c3?levels=,master`);
  table.controller.jumpTo(withUndo(table.controller.match.get()));
  frame(2);
  expect(questions.map(({ cancelled }) => cancelled)).toEqual([true]);
  expect(table.controller.view.get().busy).toBe(false);
});

test('the clock rests during a chain and a menu, then plays a legal move', () => {
  const { table, tap, playOut, runWhile, played, frame } = setTable(BEFORE_CHAIN);
  table.controller.jumpTo(withRecord(table.controller.match.get(), { clock: 5 }));
  frame(3);
  tap('c3');
  playOut();
  const resume = table.controller.pause();
  frame(9);
  resume();
  expect(runWhile(() => played() === 19)).toBeCloseTo(5, 1);
  expect(played()).toBe(20);
});

test('reduced motion has no shake and no bursts', () => {
  const { stage, tap, runWhile } = setTable(LONG_CHAIN.link);
  stage.calm = true;
  tap(LONG_CHAIN.move);
  let mostShake = 0;
  runWhile(
    () => (mostShake = Math.max(mostShake, stage.shake.strength)) >= 0 && stage.playback.cascade,
    20,
  );
  expect([mostShake, query(stage, [stage.Particle]).length]).toEqual([0, 0]);
});
