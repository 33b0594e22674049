import { expect, test } from 'vitest';
import { QUICK, matchOf } from '../games';

const playersOf = (query, rules = QUICK) => matchOf(`#/g/${rules}/c3?${query}`).record.players;

test('a plain link seats people, each with a cat of their own', () => {
  const players = playersOf('', '6x9-p8-t0-edge-keep');
  expect(new Set(players.map(({ cat }) => cat)).size).toBe(8);
  expect(players.map(({ level }) => level)).toEqual(Array(8).fill(null));
});

test('a level brings its own cat, and an empty level is a person', () => {
  expect(playersOf('levels=,master&names=Ada')).toMatchObject([
    { cat: 'mochi', name: 'Ada', level: null },
    { cat: 'sensei', name: '', level: 'master' },
  ]);
});

test('an unknown or repeated cat is replaced', () => {
  expect(playersOf('cats=tiger,mochi').map(({ cat }) => cat)).toEqual(['biscuit', 'mochi']);
  expect(playersOf('cats=nova,NOVA').map(({ cat }) => cat)).toEqual(['nova', 'mochi']);
});

test('a name loses line ends and marks that would reverse the text around it', () => {
  expect(playersOf('names=%20A%0D%0Ada%E2%80%AE,B')[0].name).toBe('A da');
});

test.each([
  ['levels=,genius', 'level "genius" is none of easy, medium'],
  [`names=${'n'.repeat(41)}`, 'longer than 40 characters'],
  [`id=${'n'.repeat(65)}`, 'longer than 64 characters'],
])('refuses %s', (query, cause) => {
  expect(() => playersOf(query)).toThrow(cause);
});
