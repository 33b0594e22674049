import { Searchers } from '../ai/searchers';
import { CAT_IDS } from '../core/cats';
import { analyse } from '../learn/review/analyse';
import { commentOn } from '../learn/review/comment';
import { reportOn } from '../learn/review/report';
import { textFor } from '../learn/review/sentences';
import { positionsOf } from '../rules/game';
import type { Cell } from '../rules/grid';
import { makeCell } from '../rules/notation';
import { readGame } from './read-game';

export async function reviewCommand(args: string[]): Promise<void> {
  const game = await readGame('review', args);
  // No other command has any use for the catalogue.
  const { loadWords, say, t } = await import('../locales/words');
  await loadWords('screens');
  const names = CAT_IDS.map((cat) => t(`cat.${cat}`));
  const name = (cell: Cell): string => makeCell(game.rules, cell);

  const positions = positionsOf(game);
  const findings = [...analyse(new Searchers(), game)].map(({ finding }) => finding).reverse();
  const { turningPoint } = reportOn({ positions, moves: game.moves, findings });
  const moves = game.moves.map((cell, turn) => {
    const comment = commentOn(positions[turn], findings[turn]);
    const { best, verdict, before, after, claim } = comment;
    const [text, line] = [say(textFor(comment, names)), claim.line.map(name)];
    return { n: turn + 1, cell: name(cell), best: name(best), verdict, before, after, text, line };
  });
  console.log(
    JSON.stringify({ turningPoint: turningPoint === null ? null : turningPoint + 1, moves }),
  );
}
