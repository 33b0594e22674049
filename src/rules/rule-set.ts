import { BadGame } from './faults';

export interface RuleSet {
  readonly cols: number;
  readonly rows: number;
  readonly players: number;
  /** Grains placed by all seats together before the count; 0 is no limit. */
  readonly turns: number;
  /** `edge`: a cell is full at its number of neighbours. `flat`: every cell is full at 4. */
  readonly limits: 'edge' | 'flat';
  /** `spill`: a toppling cell empties. `keep`: it loses its limit and keeps the rest. */
  readonly topple: 'spill' | 'keep';
}

export const MIN_SIDE = 3;
export const MAX_SIDE = 12;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const MAX_TURNS = 999;

const QUICK: RuleSet = {
  cols: 5,
  rows: 5,
  players: 2,
  turns: 20,
  limits: 'edge',
  topple: 'spill',
};

export const PRESETS = {
  classic: { ...QUICK, turns: 40 },
  quick: QUICK,
  knockout: { ...QUICK, turns: 0 },
  chainReaction: { ...QUICK, cols: 6, rows: 9, turns: 0, topple: 'keep' },
} as const satisfies Record<string, RuleSet>;

export type PresetName = keyof typeof PRESETS;

const RULE_SET_NAME = /^(\d+)x(\d+)-p(\d+)-t(\d+)-(edge|flat)-(spill|keep)$/;

export function makeRuleSet({ cols, rows, players, turns, limits, topple }: RuleSet): string {
  return `${cols}x${rows}-p${players}-t${turns}-${limits}-${topple}`;
}

export function parseRuleSet(name: string): RuleSet {
  const parts = RULE_SET_NAME.exec(name.toLowerCase().replace('×', 'x'));
  if (!parts) throw new BadGame('brokenRules', { rules: name });
  const [cols, rows, players, turns] = parts.slice(1, 5).map(Number);
  const limits = parts[5] === 'edge' ? 'edge' : 'flat';
  const topple = parts[6] === 'spill' ? 'spill' : 'keep';
  const rules: RuleSet = { cols, rows, players, turns, limits, topple };
  checkLimits(rules, name);
  return rules;
}

function checkLimits({ cols, rows, players, turns, limits }: RuleSet, name: string): void {
  if (Math.min(cols, rows) < MIN_SIDE || Math.max(cols, rows) > MAX_SIDE) {
    throw new BadGame('boardSize', { rules: name, least: MIN_SIDE, most: MAX_SIDE });
  }
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new BadGame('playerCount', { rules: name, least: MIN_PLAYERS, most: MAX_PLAYERS });
  }
  if (turns !== 0 && (turns < players || turns > MAX_TURNS)) {
    throw new BadGame('turnLimit', { rules: name, least: players, most: MAX_TURNS });
  }
  if (limits === 'flat' && turns === 0) throw new BadGame('endless', { rules: name });
}
