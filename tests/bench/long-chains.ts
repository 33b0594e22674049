import { createRandom, pick } from '../../src/core/random';
import { makeGameText } from '../../src/rules/game-text';
import { playMove } from '../../src/rules/move';
import { isOver, legalMoves, startPosition } from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';

const GAMES = 10;

/** The text of a seeded random game, up to the move with the longest chain in any of ten. */
export function wildestGame(name) {
  const rules = parseRuleSet(name);
  const random = createRandom(1);
  let wildest = { waves: 0, moves: [] };
  for (let game = 0; game < GAMES; game++) {
    const moves = [];
    for (let position = startPosition(rules); !isOver(position);) {
      const { cell, waves, after } = playMove(position, pick(random, legalMoves(position)));
      moves.push(cell);
      if (waves.length > wildest.waves) wildest = { waves: waves.length, moves: [...moves] };
      position = after;
    }
  }
  return makeGameText({ rules, moves: wildest.moves });
}
