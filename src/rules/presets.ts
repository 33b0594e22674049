import type { RuleSet } from './variant';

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
