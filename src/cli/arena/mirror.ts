import type { Level } from '../../core/levels';
import { finalPosition, type Game } from '../../rules/game';
import { parseMoves } from '../../rules/game-text';
import { makeCell } from '../../rules/notation';
import { isLegal } from '../../rules/position';
import { parseRuleSet, PRESETS } from '../../rules/rule-set';

type Ask = (command: string) => Promise<string[]>;

/** Somebody who knows this trick knows the game a little. */
export const MIRROR_FALLBACK: Level = 'tricky';

/** Answers each move with the cell opposite through the centre. If it may not, `fallback` moves. */
export function mirroring(fallback: Ask): Ask {
  let game: Game = { rules: PRESETS.quick, moves: [] };

  return (command) => {
    const [name, ...words] = command.split(' ');
    if (name === 'rules') game = { rules: parseRuleSet(words.join(' ')), moves: [] };
    if (name === 'position') game = parseMoves(game.rules, words.join(' '));
    const last = game.moves.at(-1);
    if (name !== 'go' || last === undefined) return fallback(command);
    const position = finalPosition(game);
    const opposite = position.grains.length - 1 - last;
    return isLegal(position, opposite)
      ? Promise.resolve([`bestmove ${makeCell(game.rules, opposite)}`])
      : fallback(command);
  };
}
