import { expect, test } from 'vitest';
import { chooseMove } from '../../src/ai/choose-move';
import { Searchers } from '../../src/ai/searchers';
import { finalPosition } from '../../src/rules/game';
import { isOver } from '../../src/rules/position';
import { PRESETS } from '../../src/rules/rule-set';
import { review } from './review';

test.each(['quick', 'knockout'])(
  'the graph of good %s play does not saw with the side to move',
  (preset) => {
    const context = { searchers: new Searchers(), now: () => 0 };
    const rises = [1, 2, 3].flatMap((seed) => {
      const game = { rules: PRESETS[preset], moves: [] };
      while (game.moves.length < 14 && !isOver(finalPosition(game))) {
        game.moves.push(
          chooseMove(context, finalPosition(game), { level: 'master', seed, depth: 7 }).cell,
        );
      }
      const { graph, judgements } = review(game);
      // A marked move is a real fall, so only the others can show a saw.
      const sound = [...game.moves.keys()].filter((turn) => judgements[turn].mark === null);
      return sound.map((turn) => (graph[turn + 1] - graph[turn]) * (turn % 2 ? -1 : 1));
    });
    // A saw would show as a steady gain, or loss, for whoever has just moved.
    expect(Math.abs(rises.reduce((sum, rise) => sum + rise) / rises.length)).toBeLessThan(0.015);
  },
);
