import * as v from 'valibot';
import { LEVELS } from '../core/levels';
import { firstFreeCat, person, type Player, typedName } from '../match/player';
import { PRESETS, type PresetName } from '../rules/presets';
import type { StoredValue } from './stored-value';
import { Count, SavedPlayerSchema } from './saved-player';
import { readVersioned } from './versioned';

const VERSION = 1;

const PRESET_IDS = Object.keys(PRESETS) as PresetName[];
const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const SavedSetup = v.object({
  rules: v.string(),
  players: v.array(SavedPlayerSchema),
  clock: Count,
  faceToFace: v.boolean(),
  allowsUndo: v.optional(v.boolean(), true),
  allowsHints: v.optional(v.boolean(), true),
  randomStart: v.optional(Count),
  handicap: v.optional(v.object({ seat: Count, size: Count })),
});

// Each field falls back alone, so one bad or missing value costs the player no other setting.
const SettingsSchema = v.object({
  version: v.literal(VERSION),
  /** A language's code. Anything else, such as the default, follows the browser. */
  language: v.fallback(v.string(), 'auto'),
  level: v.fallback(v.picklist(LEVELS), 'medium'),
  /** Whether 1 PLAYER is against the rated rival, in place of the level. */
  isRated: v.fallback(v.boolean(), false),
  // Under a turn limit the second seat has the last move, which a newcomer should have.
  computerStarts: v.fallback(v.boolean(), true),
  preset: v.fallback(v.picklist(PRESET_IDS), 'classic'),
  name: v.fallback(SavedPlayerSchema.entries.name, ''),
  cat: v.fallback(SavedPlayerSchema.entries.cat, 'mochi'),
  friendName: v.fallback(SavedPlayerSchema.entries.name, ''),
  friendCat: v.fallback(SavedPlayerSchema.entries.cat, 'biscuit'),
  customSetup: v.fallback(v.nullable(SavedSetup), null),
  tutorialOffered: v.fallback(v.boolean(), false),
  previewLearned: v.fallback(v.boolean(), false),
  muted: v.fallback(v.boolean(), false),
  musicVolume: v.fallback(Volume, 0.6),
  effectsVolume: v.fallback(Volume, 0.8),
  emotesMuted: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast', 'instant']), 'normal'),
  motion: v.fallback(v.picklist(['system', 'full', 'reduced']), 'system'),
  numerals: v.fallback(v.boolean(), false),
  coordinates: v.fallback(v.boolean(), false),
  confirm: v.fallback(v.picklist(['small', 'always', 'never']), 'small'),
  quality: v.fallback(v.picklist(['auto', 'high', 'medium', 'low']), 'auto'),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const DEFAULTS = v.parse(SettingsSchema, { version: VERSION });

export const SETTINGS: StoredValue<Settings> = {
  name: 'settings',
  initial: DEFAULTS,
  read: (data) => readVersioned('settings', VERSION, SettingsSchema, data),
  // What the player has chosen on this device wins over the backup.
  merge(ours, theirs) {
    const chosen = Object.entries(ours).filter(
      ([key, value]) => value !== DEFAULTS[key as keyof Settings],
    );
    return { ...theirs, ...Object.fromEntries(chosen) };
  },
};

export function yourPlayer({ name, cat }: Settings): Player {
  return { ...person(cat), name: typedName(name) };
}

/** The second of 2 PLAYERS. */
export function friendsPlayer({ cat, friendName, friendCat }: Settings): Player {
  return {
    ...person(friendCat === cat ? firstFreeCat([cat]) : friendCat),
    name: typedName(friendName),
  };
}
