import { boardFaults } from './board-faults';
import { BadGame } from './faults';
import { MAP_SYMBOL, symbolsOf } from './map';
import { type RuleSet, VARIANTS } from './variant';

export type { RuleSet };
export { PRESETS, type PresetName } from './presets';

export const MIN_SIDE = 3;
export const MAX_SIDE = 25;
export const MAX_PLACES = 400;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const MAX_TURNS = 999;

const RULE_SET_NAME =
  /^(\d+)x(\d+)-p(\d+)-t(\d+)-(edge|flat)-(spill|keep)(-hex)?(-wrap)?(-hold)?(-own)?(?:-map([a-z\d]*))?$/;

export function makeRuleSet(rules: RuleSet): string {
  const { cols, rows, players, turns, limits, topple, map } = rules;
  const parts = [...VARIANTS.filter((variant) => rules[variant]), ...(map ? [`map${map}`] : [])];
  return [`${cols}x${rows}-p${players}-t${turns}-${limits}-${topple}`, ...parts].join('-');
}

/** Throws BadGame. */
export function parseRuleSet(name: string): RuleSet {
  const parts = RULE_SET_NAME.exec(name.toLowerCase().replace('×', 'x'));
  if (!parts) throw new BadGame('brokenRules', { rules: name });
  const [cols, rows, players, turns] = parts.slice(1, 5).map(Number);
  const limits = parts[5] === 'edge' ? 'edge' : 'flat';
  const topple = parts[6] === 'spill' ? 'spill' : 'keep';
  const variants = VARIANTS.filter((_, index) => parts[7 + index]).map((it) => [it, true] as const);
  const plain: RuleSet = {
    cols,
    rows,
    players,
    turns,
    limits,
    topple,
    ...Object.fromEntries(variants),
  };
  checkLimits(plain, name);

  const map = parts.at(11);
  if (map === undefined || map === 'o'.repeat(cols * rows)) return plain;
  checkMap(map, plain, name);
  const rules = { ...plain, map };
  const [fault] = boardFaults(rules);
  if (fault) throw new BadGame(fault.code, { rules: name, ...fault.values });
  return rules;
}

function checkMap(map: string, { cols, rows }: RuleSet, name: string): void {
  const symbols = symbolsOf(map);
  const wrong = symbols.findIndex((symbol) => !MAP_SYMBOL.test(symbol));
  if (wrong >= 0)
    throw new BadGame('mapSymbol', { rules: name, place: wrong + 1, name: symbols[wrong] });
  if (symbols.length !== cols * rows) {
    throw new BadGame('mapLength', { rules: name, symbols: symbols.length, places: cols * rows });
  }
}

function checkLimits(rules: RuleSet, name: string): void {
  const { cols, rows, players, turns, limits, hex, wrap } = rules;
  if (Math.min(cols, rows) < MIN_SIDE || Math.max(cols, rows) > MAX_SIDE) {
    throw new BadGame('boardSize', { rules: name, least: MIN_SIDE, most: MAX_SIDE });
  }
  if (cols * rows > MAX_PLACES) {
    throw new BadGame('tooManyPlaces', { rules: name, places: cols * rows, most: MAX_PLACES });
  }
  if (hex && wrap && rows % 2 === 1) throw new BadGame('oddWrap', { rules: name });
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new BadGame('playerCount', { rules: name, least: MIN_PLAYERS, most: MAX_PLAYERS });
  }
  if (turns !== 0 && (turns < players || turns > MAX_TURNS)) {
    throw new BadGame('turnLimit', { rules: name, least: players, most: MAX_TURNS });
  }
  if (limits === 'flat' && turns === 0) throw new BadGame('endless', { rules: name });
}
