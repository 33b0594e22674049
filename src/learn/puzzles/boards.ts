import { GALLERY } from '../../match/gallery';
import { parseRuleSet, PRESETS, type RuleSet } from '../../rules/rule-set';

/** A board from its rows, in which `x` is a hole. */
function shaped(rows: string, variant = ''): RuleSet {
  const lines = rows.split('/');
  const size = `${lines[0].length}x${lines.length}`;
  return parseRuleSet(`${size}-p2-t0-edge-keep${variant}-map${lines.join('')}`);
}

const BLOSSOM = shaped('xooox/oooox/ooooo/oooox/xooox', '-hex');
const PYRAMID = shaped('xxxoxx/xxooxx/xxooox/xoooox/xooooo/oooooo', '-hex');
const WINDOW = shaped('ooooo/ooooo/ooxoo/ooooo/ooooo');
const CROSS = shaped('xxooxx/xxooxx/oooooo/oooooo/xxooxx/xxooxx');
const STAIRS = shaped('oooxx/oooox/ooooo/xoooo/xxooo');
const EARS = shaped('ooxxoo/oooooo/oooooo/oooooo/xoooox');

/** The boards of the packs that are set up, in the packs' order. */
export const PACK_BOARDS: readonly (readonly RuleSet[])[] = [
  [PRESETS.chainReaction],
  [BLOSSOM, GALLERY.hexagons, PYRAMID, GALLERY.honeycomb],
  [WINDOW, CROSS, GALLERY.ring, EARS, GALLERY.hourglass],
];

/** Small enough for a win in four, and most often the board that everyone knows. */
export const DAILY_BOARDS: readonly RuleSet[] = [
  PRESETS.knockout,
  BLOSSOM,
  PRESETS.knockout,
  CROSS,
  PRESETS.knockout,
  STAIRS,
  PRESETS.knockout,
  PYRAMID,
  WINDOW,
];
