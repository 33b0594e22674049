import { t } from '../../locales/words';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import type { Settings } from '../../profile/settings';
import { type Option, optionsFor } from './choice';

// The choices that more than one screen offers.

export function presetOptions(): Option<PresetName>[] {
  return optionsFor(Object.keys(PRESETS) as PresetName[], (name) => t(`preset.${name}`));
}

export function speedOptions(): Option<Settings['speed']>[] {
  const speeds = ['slow', 'normal', 'fast', 'instant'] as const;
  return optionsFor(speeds, (speed) => t(`settings.speeds.${speed}`));
}
