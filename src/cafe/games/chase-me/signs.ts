import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp } from '../../../core/geometry';
import { paintSprite, tint } from '../../../engine/brush';
import { paintLabel, paintNumber } from '../../../engine/labels';
import { FIELD } from '../../game';
import { BOSS_KINDS } from './arrivals';
import { COLORS, VACUUM_COLORS } from './colors';
import { BOWL } from './kitchen-drawings';
import { hasWon, type Kitchen, secondsLeft } from './state';
import { ARRIVAL, BOSSES, LEVEL_SECONDS } from './tuning';
import { WORDS } from './words';

const MIDDLE = FIELD.width / 2;
const BANNER_Y = 262;
const FADE_RATE = 4;

const PLAQUE = createLook({ layer: Layer.front, corner: 9, color: COLORS.grout, alpha: 0.9 });

export function paintSigns(kitchen: Kitchen, list: DrawList): void {
  if (hasWon(kitchen)) return paintParty(list);
  paintBanner(kitchen, list);
  if (kitchen.streak < 2) return;
  list.add(PLAQUE, MIDDLE, 98, 84, 40);
  paintNumber(list, kitchen.streak, { x: MIDDLE, y: 92 }, 28, GOLD);
  tint(paintLabel(list, WORDS.inARow, MIDDLE, 110, 14), GOLD);
}

/** It is gone by the time that the first pursuer wakes. */
function paintBanner(kitchen: Kitchen, list: DrawList): void {
  const { level } = kitchen;
  const age = LEVEL_SECONDS - secondsLeft(kitchen);
  const alpha = clamp(Math.min(age, ARRIVAL.warningSeconds - age) * FADE_RATE, 0, 1);
  if (alpha === 0) return;
  tint(paintLabel(list, WORDS.banner(level), MIDDLE, BANNER_Y, 46), COLORS.moon, alpha);
  const boss = BOSS_KINDS.find((kind) => BOSSES[kind].afterLevel === level - 1);
  if (!boss) return;
  tint(paintLabel(list, WORDS.bosses[boss], MIDDLE, BANNER_Y + 38, 30), VACUUM_COLORS[boss], alpha);
}

function paintParty(list: DrawList): void {
  const [cheer, meal] = WORDS.party;
  tint(paintLabel(list, cheer, MIDDLE, BANNER_Y - 30, 46), GOLD);
  tint(paintLabel(list, meal, MIDDLE, BANNER_Y + 8, 26), COLORS.flour);
  paintSprite(list, BOWL, MIDDLE, BANNER_Y - 88, Layer.front, 1.9);
}
