import * as v from 'valibot';
import { LEVELS } from '../core/levels';
import { readVersioned } from './versioned';

const VERSION = 1;

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

// Each field falls back alone, so one bad or missing value costs the player no other setting.
const SettingsSchema = v.object({
  version: v.literal(VERSION),
  level: v.fallback(v.picklist(LEVELS), 'medium'),
  computerStarts: v.fallback(v.boolean(), false),
  muted: v.fallback(v.boolean(), false),
  musicVolume: v.fallback(Volume, 0.6),
  effectsVolume: v.fallback(Volume, 0.8),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function readSettings(data: unknown): Settings {
  return readVersioned('the settings', VERSION, SettingsSchema, data);
}

export const DEFAULT_SETTINGS = readSettings({ version: VERSION });
