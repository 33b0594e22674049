import { expect, test } from 'vitest';
import { openMatch, withRecord } from '../../src/match/match';
import { rematch, restart, seatsBySittingOrder, seriesScore } from '../../src/match/series';
import { QUICK, matchOf, STAMP } from '../games';

const cats = (record) => record.players.map(({ cat, wins }) => `${cat} ${wins}`);

test('a rematch swaps who starts, and each cat keeps its wins', () => {
  const first = matchOf(`${QUICK} a1 b1 a1`);
  const second = rematch(first, STAMP);
  expect(cats(second)).toEqual(['biscuit 0', 'mochi 1']);
  expect(second.moves).toEqual([]);
  const third = rematch(openMatch({ ...second, moves: first.record.moves }), STAMP);
  expect(cats(third)).toEqual(['mochi 1', 'biscuit 1']);
});

test('a draw is nobody’s win', () => {
  expect(seriesScore(matchOf('3x3-p2-t2-edge-spill a1 c3'))).toEqual({ wins: [0, 0], draws: 1 });
});

test('with more seats, everyone moves up one', () => {
  const next = rematch(matchOf('3x3-p3-t3-edge-spill a1 c3 b2'), STAMP);
  expect(cats(next)).toEqual(['biscuit 0', 'pudding 0', 'mochi 0']);
});

test('a new game after a win keeps that win', () => {
  expect(cats(restart(matchOf(`${QUICK} a1 b1 a1`), STAMP))).toEqual(['mochi 1', 'biscuit 0']);
});

test('both ends of a game by link start the same rematch, in swapped seats', () => {
  const finished = matchOf(`#/g/${QUICK}/a1b1a1?id=k7`);
  const [here, there] = [0, 1].map((ownSeat) =>
    rematch(withRecord(finished, { ownSeat }), { id: `fresh-${ownSeat}`, time: 0 }),
  );
  expect([here.id, here.ownSeat, there.ownSeat]).toEqual([there.id, 1, 0]);
});

test('face to face, a new game after a win leaves everyone at their end', () => {
  const won = matchOf(`${QUICK} a1 b1 a1`);
  expect(seatsBySittingOrder(restart(won, STAMP))).toEqual([0, 1]);
  expect(seatsBySittingOrder(rematch(won, STAMP))).toEqual([1, 0]);
});
