import { Searchers } from '../../src/ai/searchers';
import { analyse } from '../../src/learn/review/analyse';
import { reportOn } from '../../src/learn/review/report';
import { positionsOf } from '../../src/rules/game';

/** Its clock moves on with each look at it, so the analysis is the same on any machine. */
export function review(game) {
  let ticks = 0;
  const analysis = [];
  const context = { searchers: new Searchers(), now: () => (ticks += 2) };
  for (const [turn, scores] of analyse(context, game, Infinity)) analysis[turn] = scores;
  return reportOn(positionsOf(game), game.moves, analysis);
}
