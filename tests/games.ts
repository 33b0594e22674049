import { recordFromLink } from '../src/match/from-link';
import { openMatch } from '../src/match/match';
import { parseGameText } from '../src/rules/game-text';
import vectors from './fixtures/rules-vectors.json' with { type: 'json' };

export const CLASSIC = '5x5-p2-t20-edge-spill';
export const STAMP = { id: 'game', time: 1_800_000_000_000 };

/** Mochi to move on turn 19; c3 sets off a chain of two waves that steals three cells. */
export const BEFORE_CHAIN = `#/g/${CLASSIC}/c3d3c3d3c3d3b2d2a1c4b2c4e5c4b2d2a5e1`;

const longest = vectors.games.toSorted((a, b) => b.lastWaves.length - a.lastWaves.length)[0];
const longestMoves = longest.moves.split(' ');
/** The vectors' longest chain: `move` sets it off from `link`. */
export const LONG_CHAIN = {
  link: `#/g/${longest.rules}/${longestMoves.slice(0, -1).join('')}`,
  move: longestMoves.at(-1),
  waves: longest.lastWaves.length,
  result: `${longest.board} ${longest.status}`,
};

export function matchOf(text) {
  return openMatch(recordFromLink(parseGameText(text), STAMP));
}
