import { expect, test } from 'vitest';
import { person } from '../../src/match/player';
import { headToHeadOf } from '../../src/profile/head-to-head';
import { accuraciesIn, missedIdeasIn } from '../../src/profile/review-figures';
import {
  peopleAmong,
  remembered,
  ROSTER,
  withForgotten,
  withPeople,
} from '../../src/profile/roster';

const named = (name, cat = 'mochi') => ({ ...person(cat), name });
const game = (names, status, changes = {}) => ({
  players: names.map((name) => named(name)),
  status,
  playedHere: true,
  ownSeat: null,
  resigned: [],
  ...changes,
});
const PEOPLE = peopleAmong(
  ['Ana', 'Bo', 'Cy'].map((name) => named(name)),
  1,
);

test('the roster keeps each name once, with its latest cat, and no computer or bare cat', () => {
  const first = withPeople(
    ROSTER.initial,
    peopleAmong([named('Ana'), named(''), { ...named('Bot'), level: 'easy' }], 1),
  );
  const later = withPeople(first, peopleAmong([named('ANA', 'nova')], 2));
  expect(remembered(later)).toMatchObject([{ name: 'ANA', cat: 'nova' }]);
  expect([ROSTER.merge(first, later), ROSTER.merge(later, first)]).toEqual([later, later]);
});

test('somebody forgotten stays so through a backup, until they play again', () => {
  const known = withPeople(ROSTER.initial, PEOPLE.slice(0, 1));
  const forgotten = ROSTER.merge(withForgotten(known, PEOPLE[0], 0), known);
  expect(remembered(forgotten)).toEqual([]);
  expect(remembered(withPeople(forgotten, peopleAmong([named('Ana')], 9)))).toHaveLength(1);
});

test('the table counts finished games between people at this device', () => {
  const standIn = game(['Ana', 'Bo', 'Cy'], 'won a', { resigned: [0] });
  standIn.players[0].level = 'hard';
  const { standings, pairings } = headToHeadOf(
    [
      game(['Ana', 'Bo'], 'won a'),
      game(['bo', 'Ana'], 'won b'),
      game(['Bo', 'Ana'], 'draw ab'),
      game(['Ana', 'Bo', 'Cy'], 'won c'),
      standIn,
      game(['Ana', 'Bo'], 'next a'),
      game(['Ana', 'Bo'], 'won b', { ownSeat: 0 }),
      game(['Ana', 'Bo'], 'won b', { playedHere: false }),
      game(['Ana', ''], 'won a'),
      game(['Ana', 'ana'], 'won a'),
    ],
    PEOPLE,
  );
  const score = ({ won, drawn, lost }) => `${won}-${drawn}-${lost}`;
  expect(standings.map((it) => `${it.person.name} ${score(it)}`)).toEqual([
    'Ana 2-1-2',
    'Cy 1-0-1',
    'Bo 0-1-4',
  ]);
  expect(pairings.map((it) => `${it.first.name} ${it.second.name} ${score(it)}`)).toEqual([
    'Ana Bo 2-1-0',
    'Ana Cy 0-0-1',
    'Bo Cy 0-0-1',
  ]);
});

test('accuracy and ideas come from finished games in which one seat was the player’s', () => {
  const seat = (accuracy, ...ideas) => ({ accuracy, ideas });
  const reviews = [
    { startedAt: 3, finished: true, own: [seat(70, 'race', 'gift')] },
    { startedAt: 1, finished: true, own: [seat(40, 'gift')] },
    { startedAt: 2, finished: false, own: [seat(1, 'race')] },
    { startedAt: 4, finished: true, own: [seat(2, 'race'), seat(3, 'race')] },
    { startedAt: 5, finished: true, own: [seat(null)] },
  ];
  expect(accuraciesIn({ reviews })).toEqual([40, 70]);
  expect(missedIdeasIn({ reviews })).toEqual([
    ['gift', 2],
    ['race', 1],
  ]);
});
