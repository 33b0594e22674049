import { expect, test } from 'vitest';
import { MatchController } from '../../src/match/controller';
import { withLevel, withRating } from '../../src/match/custom-setup';
import { withRecord } from '../../src/match/match';
import { rematch } from '../../src/match/series';
import { linkTo } from '../../src/match/to-link';
import { levelBeaten } from '../../src/profile/badges';
import { loadMatch, readSavedGame, saveMatch } from '../../src/profile/saved-game';
import { statisticsOf } from '../../src/profile/statistics';
import { matchOf, QUICK, STAMP } from '../games';

const against = (rating, moves = 'a1') =>
  matchOf(`#/g/${QUICK}/${moves}?levels=,hard&ratings=,${rating}`);

test('a rated seat takes the nearest level, and a level takes the rating away', () => {
  const rated = withRating(matchOf(QUICK).record, 1, 1350);
  expect(rated.players[1]).toMatchObject({ level: 'tricky', rating: 1350 });
  expect(withLevel(rated, 1, 'tricky').players[1].rating).toBeUndefined();
});

test('a rating lasts through a save, a link and a rematch', () => {
  const match = against(1734);
  const stored = JSON.parse(JSON.stringify(saveMatch(match, 1)));
  expect(loadMatch(readSavedGame(stored)).record.players[1].rating).toBe(1734);
  const link = linkTo(match.record, 'position');
  expect(link).toContain('levels=,hard&ratings=,1734');
  expect(matchOf(link).record.players).toEqual(match.record.players);
  expect(rematch(match, STAMP).players.map(({ rating }) => rating)).toEqual([1734, undefined]);
});

test.each(['', '599', '2401', '1200.5', 'strong'])(
  'with the rating "%s", a link plays its level',
  (text) => {
    expect(against(text).record.players[1]).toEqual({
      cat: 'mango',
      name: '',
      level: 'hard',
      wins: 0,
    });
  },
);

test('a save with a rating off the scale is refused', () => {
  const saved = saveMatch(against(1700), 1);
  const players = saved.players.with(1, { ...saved.players[1], rating: 9000 });
  expect(() => readSavedGame({ ...saved, players })).toThrow(/rating/);
});

test('the opponent is asked to play at the rating', () => {
  const asked = [];
  const think = (_position, _level, _onMove, _movetime, rating) => {
    asked.push(rating);
    return () => {};
  };
  const presenter = { rest() {} };
  new MatchController(against(1700), { opponent: { think }, presenter }).runComputer(0);
  expect(asked).toEqual([1700]);
});

test.each([
  [1600, 'hard'],
  [1550, null],
  [800, null],
  [2400, null],
])('beating a rating of %i counts as beating %s', (rating, level) => {
  const match = withRecord(against(rating, 'a1b1a1'), { playedHere: true });
  expect(levelBeaten(match)).toBe(level);
  const { finished, byLevel } = statisticsOf([saveMatch(match, 1)]);
  expect(finished).toBe(1);
  expect(Object.keys(byLevel).find((it) => byLevel[it].won > 0) ?? null).toBe(level);
});
