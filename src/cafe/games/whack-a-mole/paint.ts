import { GOLD } from '../../../art/palette';
import { SPARKLE } from '../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { easeOut, type Point, TAU } from '../../../core/geometry';
import { paintSprite, tint } from '../../../engine/brush';
import { centreInView, paintLabel, paintNumber, paintSymbol } from '../../../engine/labels';
import { FIELD } from '../../game';
import { paintBackdrop } from './backdrop';
import { COLORS } from './colors';
import { LIP } from './garden-drawings';
import { holesOf, targetOf } from './holes';
import { MOLES } from './mole-drawings';
import { poppersOf } from './poppers';
import { opennessOf } from './poses';
import { BLAST, STAR } from './prop-drawings';
import type { Garden, Hole, Popper } from './state';
import {
  DAZED_SECONDS,
  GOLDEN_STREAK,
  HITS_PER_CHEER,
  HITS_PER_LEVEL,
  RUMBLE_SECONDS,
} from './tuning';
import { WORDS } from './words';

/** Bombs carry a written warning for the first two levels. */
const WARNED_HITS = 2 * HITS_PER_LEVEL;
const DIZZY_STARS = 3;
const SHOUT_AT = { x: 288, y: 24 };
const STREAK_AT = { x: 296, y: 62 };

const GLOW = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });
const KEYCAP = createLook({ color: COLORS.ink, corner: 5 });
const KEYCAP_RIM = createLook({ color: COLORS.leaf, corner: 5, fill: 0, stroke: 1.2 });
const SIGHT = createLook({ layer: Layer.veil, corner: 1e4, fill: 0, stroke: 1.5, alpha: 0.8 });

export function paint(garden: Garden, list: DrawList): void {
  paintBackdrop(garden, list);
  for (const hole of holesOf(garden)) {
    paintSprite(list, LIP, hole.x, hole.y, Layer.pieces, opennessOf(hole));
    if (garden.device !== 'finger' && !garden.end) paintKey(list, hole);
  }
  for (const popper of poppersOf(garden)) {
    if (popper.phase === 'rumbling') paintRumble(list, popper);
    else if (popper.isBomb) paintBombMarks(garden, list, popper);
    else paintMoleMarks(garden, list, popper);
  }
  if (garden.device === 'mouse') list.add(SIGHT, garden.aim.x, garden.aim.y, 12);
  paintCheers(garden, list);
}

function paintKey(list: DrawList, { x, y, letter }: Hole): void {
  list.add(KEYCAP, x, y + 22, 22, 20);
  list.add(KEYCAP_RIM, x, y + 22, 22, 20);
  paintSymbol(list, letter, x, y + 22, 20).layer = Layer.pieces;
}

function paintRumble(list: DrawList, { hole, age }: Popper): void {
  const alpha = 0.15 + (0.35 * age) / RUMBLE_SECONDS;
  Object.assign(list.add(GLOW, hole.x, hole.y - 6, 130, 90), { color: COLORS.amber, alpha });
}

function paintMoleMarks({ world }: Garden, list: DrawList, mole: Popper): void {
  const { x, y } = targetOf(mole.hole);
  Object.assign(list.add(GLOW, x, y, 140), { color: MOLES[mole.costume].color, alpha: 0.22 });
  if (mole.phase !== 'struck') return;
  for (let index = 0; index < DIZZY_STARS; index++) {
    const angle = world.time * 9 + (index * TAU) / DIZZY_STARS;
    const at = { x: x + Math.cos(angle) * 27, y: y - 28 + Math.sin(angle) * 7 };
    const star = paintSprite(list, STAR, at.x, at.y, Layer.effects, 0.7);
    star.alpha = 1 - (mole.age / DAZED_SECONDS) ** 4;
  }
}

function paintBombMarks({ world, score }: Garden, list: DrawList, bomb: Popper): void {
  const { x, y } = targetOf(bomb.hole);
  Object.assign(list.add(GLOW, x, y, 170), { color: COLORS.danger, alpha: 0.65 });
  if (bomb.phase === 'struck') {
    const scale = world.calm ? 1 : easeOut(Math.min(1, bomb.age * 6));
    paintSprite(list, BLAST, x, y, Layer.veil, scale);
    paintLabel(list, WORDS.boom, centreInView(world, WORDS.boom, x, 36), y, 36).angle = -0.15;
  }
  if (bomb.phase !== 'up') return;
  const flicker = 0.65 + 0.15 * Math.sin(world.time * 25);
  const spark = paintSprite(list, SPARKLE, x + 19, y - 41, Layer.effects, flicker);
  tint(spark, GOLD).angle = world.time * 7;
  if (score < WARNED_HITS)
    paintLabel(list, WORDS.warning, centreInView(world, WORDS.warning, x, 19), y - 56, 19);
}

function roomAround({ x }: Point): number {
  return 2 * Math.min(x, FIELD.width - x);
}

function paintCheers({ shout, streak }: Garden, list: DrawList): void {
  if (shout.text && shout.left > 0) {
    const words = paintLabel(list, shout.text, SHOUT_AT.x, SHOUT_AT.y, 24, roomAround(SHOUT_AT));
    Object.assign(words, { color: GOLD, angle: 0.1, alpha: Math.min(1, shout.left * 4) });
  }
  if (streak >= HITS_PER_CHEER) paintStreak(list, streak);
}

function paintStreak(list: DrawList, streak: number): void {
  const { x, y } = STREAK_AT;
  const color = streak >= GOLDEN_STREAK ? GOLD : COLORS.leaf;
  paintNumber(list, streak, STREAK_AT, 36, color);
  paintLabel(list, WORDS.inARow, x, y + 20, 15, roomAround(STREAK_AT)).color = color;
}
