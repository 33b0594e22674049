import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometryOf, placeAt } from '../../src/board/geometry';
import { mapOfPosition } from '../../src/editor/from-position';
import { done, historyFrom, redone, undone } from '../../src/editor/history';
import { imagesIn, MIRRORS, oppositeSeat } from '../../src/editor/mirror';
import { painted } from '../../src/editor/paint';
import { mostCols, reshaped, rowRange } from '../../src/editor/reshape';
import { placesCrossed } from '../../src/editor/stroke';
import { parseDraft } from '../../src/rules/draft';
import { finalPosition } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { gridOf } from '../../src/rules/grid';
import { seatToMove, startPosition } from '../../src/rules/position';
import { makeRuleSet } from '../../src/rules/rule-set';
import { shapedGames, shapedRuleSets } from '../arbitraries';

const RUNS = { seed: 7, numRuns: 150 };
const board = (size, rest = '') => parseDraft(`${size}-p2-t0-edge-keep${rest}`);
const holds = (...property) => fc.assert(fc.property(...property), RUNS);

test.each([
  ['5x4', '', ['none', 'leftRight', 'topBottom', 'halfTurn']],
  ['5x5', '-hex', ['none', 'topBottom']],
  ['5x6', '-hex', ['none', 'halfTurn']],
])('%s%s has the mirrors %j', (size, rest, mirrors) => {
  expect(MIRRORS.filter((it) => imagesIn(board(size, rest), it))).toEqual(mirrors);
});

test('a mirror takes neighbours to neighbours', () => {
  holds(shapedRuleSets, fc.constantFrom(...MIRRORS), (shaped, mirror) => {
    const rules = { ...shaped, map: undefined };
    const images = imagesIn(rules, mirror);
    fc.pre(images !== null);
    const { neighbours } = gridOf(rules);
    expect(neighbours.map((around) => new Set(around.map((next) => images[next])))).toEqual(
      images.map((image) => new Set(neighbours[image])),
    );
  });
});

test('seats face each other in pairs', () => {
  const facing = (players) => Array.from({ length: players }, (_, it) => oppositeSeat(it, players));
  expect([2, 3, 4].map(facing).join(' ')).toBe('1,0 2,1,0 2,3,0,1');
});

test('a line crosses every place that a point of it lies in, each next to the last', () => {
  const share = fc.integer({ min: 1, max: 9972 }).map((it) => it / 9973);
  holds(fc.boolean(), fc.tuple(share, share, share, share), (hex, [x1, y1, x2, y2]) => {
    const rules = board('9x9', hex ? '-hex' : '');
    const geometry = geometryOf(rules);
    const from = { x: 1 + x1 * 7, y: 1 + y1 * 6 };
    const to = { x: 1 + x2 * 7, y: 1 + y2 * 6 };
    const along = Array.from({ length: 61 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 60,
      y: from.y + ((to.y - from.y) * step) / 60,
    }));
    const crossed = placesCrossed(geometry, from, to);
    expect(crossed).toEqual(expect.arrayContaining(along.map((at) => placeAt(geometry, at))));
    expect([crossed[0], crossed.at(-1)]).toEqual([from, to].map((at) => placeAt(geometry, at)));
    const { neighbours } = gridOf(rules);
    expect(crossed.slice(1).filter((it, at) => !neighbours[crossed[at]].includes(it))).toEqual([]);
  });
});

test('taps count grains up to one short of full, then clear the cell', () => {
  let rules = board('3x3');
  const maps = [1, 2, 3, 4].map(() => (rules = painted(rules, 1, [4])).map);
  expect(maps).toEqual(['oooo1boooo', 'oooo2boooo', 'oooo3boooo', undefined]);
});

test('a stroke lays one number, as far as each cell has room, and fills holes', () => {
  const rules = board('3x3', '-mapoooo2axooo');
  expect(painted(rules, 0, [4, 5, 8]).map).toBe('oooo3a2aoo1a');
});

test('mirrored grains go to the opposite seat, except on the axis', () => {
  const rules = board('3x3');
  const images = imagesIn(rules, 'leftRight');
  expect(painted(rules, 0, [0, 4], images).map).toBe('1ao1bo1aoooo');
  expect(painted(rules, 'hole', [3], images).map).toBe('oooxoxooo');
});

test('a new size keeps what is painted under the same names', () => {
  const rules = board('3x4', '-map1aooooxooooo1b');
  expect(reshaped(rules, { cols: 4, rows: 3 }).map).toBe('1aoooooxooooo');
});

test('wrapped hexagons step by two rows', () => {
  const rules = reshaped(board('5x5', '-hex'), { wrap: true });
  expect([6, 7, 5].map((rows) => reshaped(rules, { rows }).rows)).toEqual([6, 8, 4]);
  expect(reshaped(board('16x25', '-hex'), { wrap: true }).rows).toBe(24);
});

test('no run of dial changes makes a rule set that cannot be read back', () => {
  const dials = [
    (rules, n) => ({ cols: 3 + (n % (mostCols(rules) - 2)) }),
    (rules, n) => ({ rows: Math.min(rowRange(rules).least + (n % 23), rowRange(rules).most) }),
    (_, n) => ({ players: 2 + (n % 7) }),
    (rules) => ({ hex: !rules.hex }),
    (rules) => ({ wrap: !rules.wrap }),
  ];
  holds(shapedRuleSets, fc.array(fc.tuple(fc.constantFrom(...dials), fc.nat())), (first, turns) => {
    const rules = turns.reduce((last, [dial, n]) => reshaped(last, dial(last, n)), first);
    expect(makeRuleSet(parseDraft(makeRuleSet(rules)))).toBe(makeRuleSet(rules));
  });
});

test('undo and redo walk the steps, and a new step ends the redoing', () => {
  const back = undone(undone(undone(done(done(historyFrom('a'), 'b'), 'c'))));
  expect([back.present, redone(back).present]).toEqual(['a', 'b']);
  expect(redone(done(back, 'd'))).toEqual({ past: ['a'], present: 'd', future: [] });
});

test.each([
  ['3x3-p2-t0-edge-keep a1 c3', '3x3-p2-t0-edge-keep-map1aooooooo1b', []],
  ['3x3-p2-t9-edge-keep a1 c3 b2', '3x3-p2-t6-edge-keep-map1booo1booo1a', ['order', 'turns']],
  ['3x3-p2-t8-edge-keep a1', '3x3-p2-t8-edge-keep-map1boooooooo', ['order', 'turns']],
  ['3x3-p2-t0-edge-keep-hold a1 c3 a1 b2', '3x3-p2-t0-edge-keep-hold-mapo1ao1a1booo1b', ['held']],
  ['3x3-p3-t0-edge-keep a1 b1 c3 a1', '3x3-p2-t0-edge-keep-mapo2bo1boooo1a', ['order', 'out']],
  ['3x3-p2-t0-edge-keep a1 b1 c1 b1 a1', '3x3-p2-t0-edge-keep-mapo2a1a1aooooo', ['overfull']],
])('the position of %s is %s', (text, name, changes) => {
  const mapped = mapOfPosition(finalPosition(parseGameText(text)));
  expect([makeRuleSet(mapped.rules), mapped.changes]).toEqual([name, changes]);
});

test('any position opens, with the mover first and no change untold', () => {
  holds(shapedGames, (game) => {
    const position = finalPosition(game);
    const { rules, changes } = mapOfPosition(position);
    const start = startPosition(parseDraft(makeRuleSet(rules)));
    const same = (list) => start[list].join() === position[list].join();
    expect(same('grains')).toBe(!changes.includes('overfull'));
    expect(same('owners') || changes.includes('order') || changes.includes('held')).toBe(true);
    const movers = [...position.grains.keys()].filter(
      (cell) => position.grains[cell] > 0 && position.owners[cell] === seatToMove(position),
    );
    expect(movers.filter((cell) => start.owners[cell] !== 0)).toEqual([]);
  });
});
