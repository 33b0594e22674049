import type { PresetName, RuleSet } from '../../rules/rule-set';
import { plural } from './common';

export const PRESET_NAMES: Readonly<Record<PresetName, string>> = {
  classic: 'Classic',
  quick: 'Quick',
  knockout: 'Knockout',
  chainReaction: 'Chain Reaction',
};

export const CUSTOM = {
  title: 'Custom game',
  start: 'Start',
  preset: 'Preset',
  board: 'Board',
  columns: 'Columns',
  rows: 'Rows',
  ending: 'The game ends',
  byKnockout: 'When one cat is left',
  byCount: 'After a turn limit',
  flatNeedsLimit: 'When every cell holds 4 a game can last for ever, so it needs a limit.',
  rounds: 'Turns each',
  limits: 'A cell is full',
  limitNames: { edge: 'Sooner at the edges', flat: 'Always at 4' },
  limitNotes: {
    edge: 'Corners at 2 grains, edges at 3, the middle at 4.',
    flat: 'Grains thrown off the board are lost.',
  },
  topple: 'An overfull cell',
  toppleNames: { spill: 'Spills everything', keep: 'Keeps the extra' },
  toppleNotes: {
    spill: 'With 5 grains it throws 4, and is left empty.',
    keep: 'With 5 grains it throws 4, and keeps 1.',
  },
  preview: 'The board, with the number of grains that fills each cell',
  summary: ({ cols, rows, players, turns }: RuleSet): string =>
    `${cols}×${rows}, ${plural(players, 'cat')}. ` +
    (turns
      ? `Most cells after ${plural(turns / players, 'turn')} each wins.`
      : 'The last cat on the board wins.'),
  players: 'Players',
  seat: (number: number): string => `Player ${number}`,
  nameOf: (number: number): string => `Name of player ${number}`,
  catOf: (number: number, cat: string): string => `Cat of player ${number}: ${cat}`,
  playedBy: (number: number): string => `Player ${number} is played by`,
  remove: (number: number): string => `Remove player ${number}`,
  person: 'Person',
  computer: (level: string): string => `Computer: ${level}`,
  add: 'Add a player',
  clock: 'Clock for each move',
  noClock: 'Off',
  seconds: (seconds: number): string => `${seconds} s`,
  clockNote: 'When it runs out, the selected cell is played, or else a random one.',
  faceToFace: 'Face to face',
  faceToFaceNote: 'Turns the far player’s side round.',
};
