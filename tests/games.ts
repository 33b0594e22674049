import { recordFromLink } from '../src/match/from-link';
import { openMatch } from '../src/match/match';
import { parseGameText } from '../src/rules/game-text';
import vectors from './fixtures/rules-vectors.json' with { type: 'json' };

export const QUICK = '5x5-p2-t20-edge-spill';
export const STAMP = { id: 'game', time: 1_800_000_000_000 };

/** Mochi to move with 18 grains down; c3 sets off a chain of two waves that steals three cells. */
export const BEFORE_CHAIN = `#/g/${QUICK}/c3d3c3d3c3d3b2d2a1c4b2c4e5c4b2d2a5e1`;

/** The vectors' longest chain among some rule sets: `move` sets it off from `link`. */
function longestChain(rulesStart) {
  const games = vectors.games.filter(({ rules }) => rules.startsWith(rulesStart));
  const [{ rules, moves, board, status, lastWaves }] = games.sort(
    (a, b) => b.lastWaves.length - a.lastWaves.length,
  );
  const names = moves.split(' ');
  return {
    link: `#/g/${rules}/${names.slice(0, -1).join('')}`,
    move: names.at(-1),
    waves: lastWaves.length,
    result: `${board} ${status}`,
  };
}

export const LONG_CHAIN = longestChain('12x12');
export const LONG_SMALL_CHAIN = longestChain('5x5');

export function matchOf(text) {
  return openMatch(recordFromLink(parseGameText(text), STAMP));
}
