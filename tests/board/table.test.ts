import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { addCat } from '../../src/board/cats';
import { SWELL_SHARE, waveSeconds } from '../../src/board/wave-timing';
import { moodOf } from '../../src/engine/cat-actor';
import { BEFORE_CHAIN, QUICK, LONG_CHAIN } from '../games';
import { setTable } from './set-table';

const visibleParticles = (stage) =>
  [...query(stage, [stage.Particle])].filter((entity) => stage.Look[entity].alpha > 0);

const airborne = (stage) =>
  [...query(stage, [stage.Flight])]
    .map((entity) => stage.Flight[entity])
    .filter((it) => it.airborne);

test('a move is decided at the tap, and shown once its chain has played', () => {
  const { table, tap, played, playOut, settled } = setTable(LONG_CHAIN.link);
  const before = { played: played(), board: settled() };
  tap(LONG_CHAIN.move);
  expect(played()).toBe(before.played + 1);
  expect(settled()).toBe(before.board);
  expect(table.controller.view.get().busy).toBe(true);
  playOut();
  expect(settled()).toBe(LONG_CHAIN.result);
  expect(table.controller.view.get().busy).toBe(false);
});

test('every wave sounds, in rising order, even at five frames a second', () => {
  const { tap, playOut, heard } = setTable(LONG_CHAIN.link);
  tap(LONG_CHAIN.move);
  playOut(5);
  const steps = heard.filter(({ name }) => name === 'topple').map(({ step }) => step);
  expect(steps).toEqual([...Array(LONG_CHAIN.waves).keys()]);
  expect(heard.at(-1).name).toBe('win');
});

test('a chain takes as long at 30, 60 and 120 Hz', () => {
  const [slow, usual, fast] = [30, 60, 120].map((hertz) => {
    const { tap, playOut } = setTable(LONG_CHAIN.link);
    tap(LONG_CHAIN.move);
    return playOut(hertz);
  });
  expect(Math.abs(slow - fast)).toBeLessThanOrEqual(1 / 30);
  expect(Math.abs(usual - fast)).toBeLessThanOrEqual(1 / 60);
});

test.each([27, 88, 300])('%i waves end within six seconds', (waves) => {
  expect(waveSeconds(waves).reduce((sum, seconds) => sum + seconds)).toBeLessThan(6);
});

test('a steal shocks its victim, shakes the screen and ends in paws', () => {
  const { stage, table, tap, playOut, runWhile, frame } = setTable(BEFORE_CHAIN);
  const biscuit = stage.Cat[addCat(stage, 'biscuit', table.measure)].actor;
  tap('c3');
  runWhile(() => airborne(stage).length === 0);
  expect(airborne(stage).length).toBe(4);
  expect(stage.shake.strength).toBeGreaterThan(0);
  playOut();
  frame();
  expect(moodOf(biscuit)).toBe('shocked');
  expect(visibleParticles(stage).some((entity) => stage.Look[entity].drawing)).toBe(true);
});

test('a tap during a chain is no move, then or later', () => {
  const { tap, played, playOut, frame } = setTable(BEFORE_CHAIN);
  tap('c3');
  tap('c1');
  playOut();
  frame();
  expect(played()).toBe(19);
});

test('a tap on the other cat’s cell is refused and costs no turn', () => {
  const { table, tap, played, frame, heard } = setTable(`${QUICK} c3`);
  tap('c3');
  frame();
  expect(played()).toBe(1);
  expect(table.aim.view.get().refusal).toEqual({ cell: 12 });
  expect(heard.map(({ name }) => name)).toEqual(['refuse']);
});

test('the computer is asked once, and nobody can move for it', () => {
  const { table, tap, played, questions, runWhile, frame } = setTable(
    `#/g/${QUICK}/?levels=,medium`,
  );
  tap('c3');
  frame();
  tap('a1');
  frame();
  expect([played(), questions.length]).toEqual([1, 1]);
  questions[0].answer(24);
  runWhile(() => table.controller.view.get().busy);
  expect(table.controller.match.get().record.moves).toEqual([12, 24]);
});

test('losing to the computer sounds like it', () => {
  const { questions, heard, table, runWhile } = setTable(`#/g/${QUICK}/a1b1?levels=medium`);
  questions[0].answer(0);
  runWhile(() => table.controller.view.get().busy);
  expect(heard.at(-1).name).toBe('loss');
});

test('leaving while the computer thinks cancels it, and a late answer does nothing', () => {
  const { close, questions, played, frame } = setTable(`#/g/${QUICK}/?levels=medium`);
  close();
  questions[0].answer(0);
  frame(2);
  expect([questions[0].cancelled, played()]).toEqual([true, 0]);
});

test('leaving in mid-chain carries nothing over', () => {
  const { stage, table, close, tap, frame, heard, runWhile } = setTable(LONG_CHAIN.link);
  tap(LONG_CHAIN.move);
  runWhile(() => table.playback.get().chain < 3);
  close();
  heard.length = 0;
  frame();
  expect(heard).toEqual([]);
  expect(stage.shake.strength).toBe(0);
  expect(visibleParticles(stage)).toEqual([]);
  expect(query(stage, [stage.Cell]).length + query(stage, [stage.Flight]).length).toBe(0);
});

test('a settled board stops asking for frames', () => {
  const { stage, tap, runWhile, frame } = setTable(LONG_CHAIN.link);
  tap(LONG_CHAIN.move);
  frame();
  expect(runWhile(() => stage.moving)).toBeLessThan(10);
});

test.each([20, 60, 120])('at %i Hz, a grain’s own progress ends as its wave lands', (hertz) => {
  const { stage, tap, runWhile } = setTable(BEFORE_CHAIN);
  tap('c3');
  runWhile(() => airborne(stage).length === 0, hertz);
  runWhile(() => {
    const { progress, wave } = stage.playback.cascade;
    for (const flight of airborne(stage))
      expect(SWELL_SHARE + flight.progress * (1 - SWELL_SHARE)).toBeCloseTo(progress);
    return wave === 0;
  }, hertz);
});
