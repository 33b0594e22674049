import { t } from '../locales/words';
import { galleryIdOf } from '../match/custom-setup';
import { hasHoles, withoutGrains } from '../match/fit-board';
import type { GalleryId } from '../match/gallery';
import { gridOf } from '../rules/grid';
import { PRESETS, type PresetName, type RuleSet } from '../rules/rule-set';
import { VARIANTS } from '../rules/variant';
import { dotted } from './joined';

const isPreset = (id: GalleryId): id is PresetName => id in PRESETS;

export function galleryName(id: GalleryId): string {
  return isPreset(id) ? t(`preset.${id}`) : t(`gallery.names.${id}`);
}

/** A gallery board by its name and any other by its facts, with a word on any starting grains. */
export function boardTitle(rules: RuleSet): string {
  const id = galleryIdOf(withoutGrains(rules));
  return dotted([
    id ? galleryName(id) : boardFacts(rules),
    gridOf(rules).startsWithGrains && t('gallery.facts.grains'),
  ]);
}

export function boardFacts(rules: RuleSet): string {
  return dotted([
    t('gallery.facts.size', { cols: rules.cols, rows: rules.rows }),
    ...VARIANTS.map((variant) => rules[variant] && t(`gallery.facts.${variant}`)),
    hasHoles(rules) && t('gallery.facts.holes'),
  ]);
}

/** The board, the number of cats and how the game is won. */
export function summaryOf(rules: RuleSet): string {
  const { players: cats, turns } = rules;
  const board = boardTitle(rules);
  return turns % cats === 0
    ? t('custom.summary', { board, cats, rounds: turns / cats })
    : t('custom.summaryInAll', { board, cats, moves: turns });
}
