import { expect, test } from 'vitest';
import { createRandom, pick, shuffled } from '../../src/core/random';
import { prove, provenMove } from '../../src/learn/puzzles/proof';
import { finalPosition } from '../../src/rules/game';
import { playMove } from '../../src/rules/move';
import { isOver, legalMoves } from '../../src/rules/position';
import { forcesWin, plainProof } from './plain-proof';
import { SHIPPED } from './shipped';

const DEPTH = 2;

const rivalIn = (position) => 1 - position.status.seat;
const afterBest = (position, proof) => playMove(position, provenMove(proof)).after;
const eitherWins = (position) => [0, 1].some((seat) => forcesWin(position, seat, DEPTH));

/** For each kind of proof, what the plain rules must find. */
const CHECKS = {
  wins(position, { moves, cells }) {
    expect(plainProof(position, moves)).toEqual({ winning: cells, sooner: false });
  },
  loses(position, proof) {
    const [rival, { moves }] = [rivalIn(position), proof];
    expect(forcesWin(position, rival, moves)).toBe(true);
    expect(moves > 0 && forcesWin(afterBest(position, proof), rival, moves - 1)).toBe(false);
  },
  draws(position, proof) {
    expect([eitherWins(position), position.rules.turns > 0]).toEqual([false, true]);
    expect(forcesWin(afterBest(position, proof), rivalIn(position), DEPTH)).toBe(false);
  },
  open(position) {
    expect([eitherWins(position), position.rules.turns]).toEqual([false, 0]);
  },
};

test('whatever is said of an explored position holds by the plain rules', () => {
  const random = createRandom(1);
  const kinds = new Set();
  const short = SHIPPED.filter(({ moves, game }) => moves <= DEPTH && game.rules.rows <= 6);
  // Only a count can be drawn, and few of the puzzles end in one.
  const sample = [true, false].flatMap((isCounted) =>
    shuffled(random, short)
      .filter(({ game }) => game.rules.turns > 0 === isCounted)
      .slice(0, 30),
  );
  for (const { game } of sample) {
    let position = finalPosition(game);
    for (let step = 0; step < 4 && !isOver(position); step++) {
      const proof = prove(position, DEPTH);
      kinds.add(proof.kind);
      CHECKS[proof.kind](position, proof);
      const best = random() < 0.5 ? provenMove(proof) : null;
      position = playMove(position, best ?? pick(random, legalMoves(position))).after;
    }
  }
  expect(kinds).toEqual(new Set(['wins', 'loses', 'draws', 'open']));
});
