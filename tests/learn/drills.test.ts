import { expect, test } from 'vitest';
import { drillsFrom, openDrill } from '../../src/learn/drills/from-review';
import { answered, countDue, dueOn } from '../../src/learn/drills/schedule';
import { DRILLS, MOST_DRILLS, withDrills } from '../../src/profile/drills';
import { parseGameText } from '../../src/rules/game-text';
import { QUICK } from '../games';
import { review } from './review';

const DAY = 20_000;
const reviewed = (text) => review(parseGameText(text), 0.01);
const REPORT = reviewed(`${QUICK} a1 b1 a1`);
const [DRILL] = drillsFrom(REPORT, [1], DAY, 5);

/** The days until a drill is next due, as a player who looks in daily would find. */
const wait = (drill, from) => [...Array(400).keys()].find((days) => countDue([drill], from + days));

test('a seat’s own blunder becomes a drill that is due at once, and holds its position', () => {
  expect(drillsFrom(REPORT, [0], DAY, 5)).toEqual([]);
  expect(dueOn([DRILL], DAY)).toEqual([DRILL]);
  expect(openDrill(DRILL)).toEqual({
    game: { rules: REPORT.positions[0].rules, moves: [0] },
    finding: REPORT.findings[1],
  });
});

test('a game gives three drills at most, with the turning point first', () => {
  const report = reviewed(`${QUICK} b4 b5 c2 c3 a1 a4 d2 c5 a1 c1 d3 b2 d1 e2 c2 a3 a5 b3 a5 e2`);
  const turns = drillsFrom(report, [1], DAY, 5).map((it) => openDrill(it).game.moves.length);
  expect(turns).toHaveLength(3);
  expect(turns[0]).toBe(17);
});

test('rests grow with each right answer until the drill is solved', () => {
  let [drill, day] = [DRILL, DAY];
  const rests = [1, 2, 3, 4].map(() => {
    drill = answered(drill, true, day, 0);
    const rest = wait(drill, day);
    day += rest;
    return rest;
  });
  expect(rests).toEqual([1, 3, 7, undefined]);
});

test('a wrong answer starts the rests again', () => {
  const missed = answered({ ...DRILL, streak: 3 }, false, DAY, 0);
  expect([wait(missed, DAY), wait(answered(missed, true, DAY + 1, 0), DAY + 1)]).toEqual([1, 1]);
});

test('an answer under a clock that was a year ahead does not hide the drill', () => {
  expect(wait(answered(DRILL, true, DAY + 365, 0), DAY)).toBe(0);
});

test('a second review or an older backup resets no drill', () => {
  const fresh = withDrills(DRILLS.initial, [DRILL]);
  const practised = withDrills(fresh, [answered(DRILL, true, DAY, 0)]);
  expect(practised.drills[0].streak).toBe(1);
  expect(withDrills(practised, drillsFrom(REPORT, [1], DAY + 1, 9))).toEqual(practised);
  expect([DRILLS.merge(practised, fresh), DRILLS.merge(fresh, practised)]).toEqual([
    practised,
    practised,
  ]);
});

test('solved drills make room before any that is still to learn', () => {
  const solved = [...Array(MOST_DRILLS).keys()].map((it) => ({
    ...DRILL,
    game: `${it}`,
    addedAt: 9,
    due: null,
  }));
  const { drills } = withDrills({ ...DRILLS.initial, drills: solved }, [DRILL]);
  expect([drills.length, dueOn(drills, DAY)]).toEqual([MOST_DRILLS, [DRILL]]);
});

test.each([
  { game: 'nonsense' },
  { game: `${QUICK} ` },
  { game: `${QUICK} a1c3` },
  { finding: 'AAAA,,' },
])('a drill damaged to %j does not open', (damage) =>
  expect(openDrill({ ...DRILL, ...damage })).toBeNull(),
);
