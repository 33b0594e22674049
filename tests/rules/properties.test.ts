import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finalPosition } from '../../src/rules/game';
import { gridOf } from '../../src/rules/grid';
import { cellsStolen } from '../../src/rules/move';
import { countCells, isOver, NOBODY } from '../../src/rules/position';
import { seatsIn, lastMover } from '../../src/rules/turn-order';
import { playedGames, randomMoves, ruleSets } from '../arbitraries';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function toppleByQueue({ before, dropped, cell, seat }) {
  const { limit, neighbours } = gridOf(before.rules);
  const grains = [...dropped.grains];
  const owners = [...dropped.owners];
  const queue = grains[cell] >= limit[cell] ? [cell] : [];
  while (queue.length > 0) {
    const full = queue.shift();
    grains[full] = before.rules.topple === 'spill' ? 0 : grains[full] - limit[full];
    if (grains[full] === 0) owners[full] = NOBODY;
    for (const target of neighbours[full]) {
      grains[target]++;
      owners[target] = seat;
      if (grains[target] >= limit[target] && !queue.includes(target)) queue.push(target);
    }
  }
  return `${grains.join()} ${owners.join()}`;
}

test('waves give the same board as toppling one cell at a time', () => {
  fc.assert(
    fc.property(playedGames, ({ played }) => {
      for (const move of played.filter(({ after }) => !isOver(after))) {
        expect(`${move.after.grains.join()} ${move.after.owners.join()}`).toBe(toppleByQueue(move));
      }
    }),
  );
});

test.each([
  ['left to right', ({ cols }, col, row) => row * cols + (cols - 1 - col)],
  ['top to bottom', ({ cols, rows }, col, row) => (rows - 1 - row) * cols + col],
])('a game mirrored %s gives the mirrored board', (_, reflect) => {
  fc.assert(
    fc.property(playedGames, ({ rules, moves, played }) => {
      const mirror = (cell) => reflect(rules, cell % rules.cols, Math.floor(cell / rules.cols));
      const mirrored = finalPosition({ rules, moves: moves.map(mirror) });
      const { grains, owners, status } = played.at(-1).after;
      expect(grains.map((_, cell) => mirrored.grains[mirror(cell)])).toEqual(grains);
      expect(owners.map((_, cell) => mirrored.owners[mirror(cell)])).toEqual(owners);
      expect(mirrored.status).toEqual(status);
    }),
  );
});

test('edge-keep conserves grains in every wave', () => {
  fc.assert(
    fc.property(ruleSets, fc.integer(), (rules, seed) => {
      for (const move of randomMoves({ ...rules, limits: 'edge', topple: 'keep' }, seed)) {
        for (const board of [move.dropped, ...move.waves]) {
          expect(sum(board.grains)).toBe(move.after.played);
        }
      }
    }),
  );
});

test('every chain ends: with no full cell, or with the mover alone', () => {
  fc.assert(
    fc.property(playedGames, ({ rules, played }) => {
      const { limit } = gridOf(rules);
      for (const { after, seat } of played) {
        const settled = after.grains.every((count, cell) => count < limit[cell]);
        const alone = after.owners.every((owner) => owner === seat || owner === NOBODY);
        expect(settled || (alone && isOver(after))).toBe(true);
      }
    }),
  );
});

test('the stolen cells are exactly those that the other seats lost', () => {
  fc.assert(
    fc.property(playedGames, ({ rules, played }) => {
      for (const move of played) {
        const rivalCells = (board) => sum(countCells(board, rules.players).with(move.seat, 0));
        expect(cellsStolen(move).length).toBe(rivalCells(move.before) - rivalCells(move.after));
      }
    }),
  );
});

test('the last mover is foretold from the last knock-out on', () => {
  fc.assert(
    fc.property(playedGames, ({ rules, played }) => {
      fc.pre(played.length === rules.turns);
      const seatsLeft = (position) =>
        seatsIn(countCells(position, rules.players), position.played).length;
      const last = played.at(-1);
      for (const { before } of played.filter(
        (m) => seatsLeft(m.before) === seatsLeft(last.before),
      )) {
        expect(lastMover(before)).toBe(last.seat);
      }
    }),
  );
});
