import { GOLD } from '../../../../art/palette';
import { SPARKLE } from '../../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { easeOut, TAU } from '../../../../core/geometry';
import { paintSprite, tint } from '../../../../engine/brush';
import {
  centreInView,
  lineHeight,
  paintLabel,
  paintNumber,
  paintSymbol,
} from '../../../../engine/labels';
import { paintBanner } from '../../../banner';
import { type Garden, type Hole, type Popper, poppersOf, targetOf } from '../rules/garden';
import { PHASE_SECONDS } from '../rules/tuning';
import { WORDS } from '../words';
import { paintBackdrop } from './backdrop';
import { BLAST, COLORS, costumeOf, STAR } from './drawings';
import { HITS_PER_CHEER, SHOUT_SECONDS } from './effects';
import { HOLE, LIP } from './garden-drawings';
import { type GardenView, GOLDEN_STREAK } from './poses';

/** Bombs carry a written warning for the first levels. */
const WARNED_LEVELS = 2;
const DIZZY_STARS = 3;
const OPENING_SECONDS = 0.3;
/** The corner beside the cat, where its shout stands over the streak. */
const CORNER = { x: 300, shout: 24, streak: 36, caption: 15 };

const GLOW = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });
const KEYCAP = createLook({ color: COLORS.ink, corner: 5 });
const KEYCAP_RIM = createLook({ color: COLORS.leaf, corner: 5, fill: 0, stroke: 1.2 });
const SIGHT = createLook({ layer: Layer.veil, corner: 1e4, fill: 0, stroke: 1.5, alpha: 0.8 });

export function paint(view: GardenView, list: DrawList): void {
  paintBackdrop(view, list);
  for (const hole of view.holes) {
    const opened = hole === view.holes.at(-1) ? view.newHoleAge / OPENING_SECONDS : 1;
    const scale = easeOut(Math.min(1, opened));
    paintSprite(list, HOLE, hole.x, hole.y, Layer.floor, scale);
    paintSprite(list, LIP, hole.x, hole.y, Layer.pieces, scale);
    if (view.device !== 'finger' && !view.end) paintKey(list, hole);
  }
  for (const popper of poppersOf(view)) {
    if (popper.phase === 'rumbling') paintRumble(list, popper);
    else if (popper.isBomb) paintBombMarks(view, list, popper);
    else paintMoleMarks(view, list, popper);
  }
  if (view.device === 'mouse') list.add(SIGHT, view.aim.x, view.aim.y, 12);
  paintCheers(view, list);
}

function paintKey(list: DrawList, { x, y, letter }: Hole): void {
  const size = lineHeight(list, 20);
  for (const look of [KEYCAP, KEYCAP_RIM]) list.add(look, x, y + 22, size * 1.1, size);
  paintSymbol(list, letter, x, y + 22, 20).layer = Layer.pieces;
}

function paintRumble(list: DrawList, { hole, age }: Popper): void {
  const alpha = 0.15 + (0.35 * age) / PHASE_SECONDS.rumbling;
  tint(list.add(GLOW, hole.x, hole.y - 6, 130, 90), COLORS.amber, alpha);
}

function paintMoleMarks({ world }: Garden, list: DrawList, mole: Popper): void {
  const { x, y } = targetOf(mole.hole);
  tint(list.add(GLOW, x, y, 140), costumeOf(mole).color, 0.22);
  if (mole.phase !== 'struck') return;
  for (let index = 0; index < DIZZY_STARS; index++) {
    const angle = world.time * 9 + (index * TAU) / DIZZY_STARS;
    const at = { x: x + Math.cos(angle) * 27, y: y - 28 + Math.sin(angle) * 7 };
    const star = paintSprite(list, STAR, at.x, at.y, Layer.effects, 0.7);
    star.alpha = 1 - (mole.age / PHASE_SECONDS.struck) ** 4;
  }
}

function paintBombMarks({ world }: Garden, list: DrawList, bomb: Popper): void {
  const { x, y } = targetOf(bomb.hole);
  tint(list.add(GLOW, x, y, 170), COLORS.danger, 0.65);
  if (bomb.phase === 'struck') {
    const scale = world.calm ? 1 : easeOut(Math.min(1, bomb.age * 6));
    paintSprite(list, BLAST, x, y, Layer.veil, scale);
    paintLabel(list, WORDS.boom, centreInView(world, WORDS.boom, x, 36), y, 36).angle = -0.15;
  }
  if (bomb.phase !== 'up') return;
  const flicker = 0.65 + 0.15 * Math.sin(world.time * 25);
  const spark = paintSprite(list, SPARKLE, x + 19, y - 41, Layer.effects, flicker);
  tint(spark, GOLD).angle = world.time * 7;
  if (bomb.level <= WARNED_LEVELS)
    paintLabel(list, WORDS.warning, centreInView(world, WORDS.warning, x, 19), y - 56, 19);
}

function paintCheers({ world, shout, streak }: GardenView, list: DrawList): void {
  const shoutLine = lineHeight(list, CORNER.shout);
  if (shout) {
    const { words, age } = shout;
    const at = { x: centreInView(world, words, CORNER.x, CORNER.shout), y: shoutLine * 0.75 };
    const life = { age, left: SHOUT_SECONDS - age };
    paintBanner(world, [[words, CORNER.shout, GOLD]], at, { ...life, angle: 0.1 });
  }
  if (streak < HITS_PER_CHEER) return;
  const color = streak >= GOLDEN_STREAK ? GOLD : COLORS.leaf;
  const figureLine = lineHeight(list, CORNER.streak);
  const y = shoutLine * 1.4 + figureLine / 2;
  paintNumber(list, streak, { x: CORNER.x, y }, CORNER.streak, color);
  const x = centreInView(world, WORDS.inARow, CORNER.x, CORNER.caption);
  const under = (figureLine + lineHeight(list, CORNER.caption)) * 0.42;
  paintLabel(list, WORDS.inARow, x, y + under, CORNER.caption).color = color;
}
