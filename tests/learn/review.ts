import { Searchers } from '../../src/ai/searchers';
import { analyse } from '../../src/learn/review/analyse';
import { commentOn } from '../../src/learn/review/comment';
import { reportOn } from '../../src/learn/review/report';
import { textFor } from '../../src/learn/review/sentences';
import { loadWords, say } from '../../src/locales/words';
import { positionsOf } from '../../src/rules/game';

await loadWords('screens');

export const NAMES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];
const searchers = new Searchers();

/** A game's report, with each move's comment and its words. `effort` scales the nodes. */
export function review(game, effort = 1) {
  const positions = positionsOf(game);
  const found = [...analyse(searchers, game, null, effort)];
  const findings = found.map(({ finding }) => finding).reverse();
  const comments = game.moves.map((_, turn) => {
    const comment = commentOn(positions[turn], findings[turn]);
    return { ...comment, text: say(textFor(comment, NAMES)) };
  });
  return { ...reportOn({ positions, moves: game.moves, findings }), comments };
}
