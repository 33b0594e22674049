import { expect, test } from 'vitest';
import { readTune } from '../../src/audio/score';
import { attemptAt, starsIn } from '../../src/learn/journey/attempt';
import { measureOf } from '../../src/learn/journey/goals';
import { LESSONS, scriptOf } from '../../src/learn/journey/lessons';
import { rulesOf, speakerOf } from '../../src/learn/journey/level';
import { JOURNEY, REGIONS } from '../../src/learn/journey/levels';
import { isOpen, nextLevel } from '../../src/learn/journey/path';
import { REGION_TUNES } from '../../src/learn/journey/tunes';
import wins from '../../src/learn/journey/wins.json';
import { playLine } from '../../src/learn/line';
import { withResignation } from '../../src/match/endings';
import { openMatch } from '../../src/match/match';
import { person } from '../../src/match/player';
import { JOURNEY_PROGRESS, withJourney } from '../../src/profile/journey';
import { loadMatch, readSavedGame, saveMatch } from '../../src/profile/saved-game';
import { boardFaults } from '../../src/rules/board-faults';
import { replay } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { cellsStolen, playMove } from '../../src/rules/move';
import { isOver, legalMoves, startPosition } from '../../src/rules/position';
import { makeRuleSet } from '../../src/rules/rule-set';

const attempt = (level, isEased = false, cat = 'mochi') =>
  attemptAt(level, person(cat), isEased, { id: 'game', time: 0 });
const won = (level, changes = {}) => {
  const { moves } = replay(rulesOf(level), wins[level.id].split(' '));
  return openMatch({ ...attempt(level), moves, ...changes });
};
const having =
  (...numbers) =>
  (level) =>
    numbers.includes(JOURNEY.indexOf(level) + 1);
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const openAfter = (...numbers) =>
  upTo(JOURNEY.length).filter((it) => isOpen(JOURNEY[it - 1], having(...numbers)));

test('there are forty levels, each with a board of its own, and each region ends with its host', () => {
  expect(new Set(JOURNEY.map((level) => makeRuleSet(rulesOf(level)))).size).toBe(40);
  expect(new Set(JOURNEY.map(({ id }) => id)).size).toBe(40);
  expect(new Set(JOURNEY.map(({ idea }) => idea)).size).toBe(11);
  expect(REGIONS.map(({ levels }) => speakerOf(levels.at(-1)))).toEqual(
    REGIONS.map(({ host }) => host),
  );
});

test.each(JOURNEY)('$id can be won with three stars, but not by its first move', (level) => {
  expect(starsIn(level, won(level))).toEqual(['won', 'unaided', 'goal']);
  for (const isEased of [false, true]) {
    const { rules } = attempt(level, isEased);
    const start = startPosition(rules);
    expect(boardFaults(rules)).toEqual([]);
    expect(
      legalMoves(start).filter((cell) => !isEased && isOver(playMove(start, cell).after)),
    ).toEqual([]);
  }
});

test('help costs the second star, a handicap all but the first, and resigning all', () => {
  const [level] = JOURNEY;
  expect(starsIn(level, won(level, { usedHint: true }))).toEqual(['won', 'goal']);
  expect(starsIn(level, won(level, { usedUndo: true }))).toEqual(['won', 'goal']);
  expect(starsIn(level, won(level, { occasion: attempt(level, true).occasion }))).toEqual(['won']);
  expect(starsIn({ ...level, goal: ['turns', 1] }, won(level))).toEqual(['won', 'unaided']);
  expect(starsIn(level, withResignation(openMatch(attempt(level)), level.seat))).toEqual([]);

  const crowd = JOURNEY.find(({ rivals }) => rivals.length === 2);
  expect(starsIn(crowd, won(crowd, { resigned: [crowd.seat] }))).toEqual([]);
});

test.each([
  ['chain', 1, 2],
  ['steal', 1, 2],
  ['corners', 1, 1],
  ['strikeBack', 0, 2],
  ['margin', -4, 4],
  ['knockOuts', 0, 0],
  ['turns', 1, 1],
  ['careful', 2, 1],
])('%s is measured for each seat', (kind, ...measures) => {
  // a1 takes b1, and then b2 takes it back with a2, which sends a grain to the corner.
  const { rules, moves } = parseGameText('4x4-p2-t2-edge-spill-map1a1booo3booooooooo1a a1 b2');
  const played = playLine(startPosition(rules), moves);
  const [first, second] = [0, 1].map((seat) => measureOf([kind, 0], played, seat));
  expect([first, second]).toEqual(kind === 'margin' ? [-5, 5] : measures);
});

test('a level in progress is saved with its level and its handicap', () => {
  const match = openMatch(attempt(JOURNEY[5], true));
  const { record } = loadMatch(readSavedGame(JSON.parse(JSON.stringify(saveMatch(match, 1)))));
  expect(record.occasion).toEqual({ kind: 'journey', level: JOURNEY[5].id, isEased: true });
  expect(record.players).toEqual(match.record.players);
});

test('a player who has the host’s cat borrows another', () => {
  expect(attempt(JOURNEY[0], false, 'pudding').players.map(({ cat }) => cat)).toEqual([
    'mochi',
    'pudding',
  ]);
});

test('one level may be left for later, but never a boss', () => {
  expect(openAfter()).toEqual([1, 2]);
  expect(openAfter(2)).toEqual(upTo(4));
  expect(openAfter(...upTo(7))).toEqual(upTo(8));
  expect(openAfter(...upTo(6), 8)).toEqual(upTo(10));
  expect(nextLevel(having(2))).toBe(JOURNEY[2]);
  expect(nextLevel(having(...upTo(40).filter((it) => it !== 7)))).toBe(JOURNEY[6]);
  expect(nextLevel(having(...upTo(40)))).toBeUndefined();
});

test('progress merges to the best of both, and a loss counts once', () => {
  const ours = withJourney(JOURNEY_PROGRESS.initial, {
    stars: { a: ['won', 'goal'] },
    losses: { b: ['x'] },
  });
  const theirs = { ...ours, stars: { a: ['won', 'unaided'], c: ['won'] }, lessons: ['nova'] };
  const merged = JOURNEY_PROGRESS.merge(ours, theirs);
  expect(merged).toEqual({ ...theirs, stars: { a: ['won', 'goal', 'unaided'], c: ['won'] } });
  expect(JOURNEY_PROGRESS.merge(merged, theirs)).toEqual(merged);
});

test('each lesson plays out as its words say', () => {
  const steals = {};
  for (const { host } of REGIONS) {
    for (const step of LESSONS[host]) {
      const { start, moves } = scriptOf(step, host, person('mochi'));
      const said = ({ seat }) => (seat === step.seat ? 'you' : 'host');
      const played = playLine(start.position, moves).filter((move) => cellsStolen(move).length > 0);
      steals[step.name] = played.map((move) => `${said(move)} ${cellsStolen(move).length}`).join();
    }
  }
  expect(steals).toEqual({
    corner: 'you 1',
    danger: 'host 1',
    strike: 'you 3',
    race: 'you 1',
    fuse: 'you 3',
    borrow: 'you 7',
    lastMove: 'host 1,you 2',
    bait: 'host 1,you 4',
    hold: 'you 1',
    six: 'you 6',
    rim: 'you 1',
    bridge: 'you 4',
    across: 'you 1',
    over: 'you 3',
    quarrel: 'host 2,you 2',
  });
});

test.each(Object.entries(REGION_TUNES))(
  'the tune of %s’s region reads, and its parts keep in step',
  (_, tune) => {
    const [chords, bass] = readTune(tune);
    expect(bass.seconds).toBeCloseTo(chords.seconds);
  },
);
