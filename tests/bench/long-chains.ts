import { makeGameText } from '../../src/rules/game-text';
import { parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves } from '../arbitraries';

const GAMES = 10;

/** The text of a seeded random game, up to the move with the longest chain in any of ten. */
export function wildestGame(name) {
  const rules = parseRuleSet(name);
  let wildest = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const played = randomMoves(rules, seed);
    for (const [index, { waves }] of played.entries()) {
      if (waves.length > (wildest.at(-1)?.waves.length ?? 0)) wildest = played.slice(0, index + 1);
    }
  }
  return makeGameText({ rules, moves: wildest.map(({ cell }) => cell) });
}
