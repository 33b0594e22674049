import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, lerp, type Point, TAU } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { paintCat } from '../../../../engine/cat-actor';
import { paintTrail } from '../../../../engine/trail';
import { FIELD } from '../../../game';
import { stretchOf, type Web } from '../rules/physics';
import { isRipe } from '../rules/run';
import { scoopOf } from '../rules/state';
import { LEAP, PAW } from '../rules/tuning';
import { AMBER, FORELEG, MINT, PEARL, POSES } from './drawings';
import type { Scene } from './scene';

const SCALE = 0.9;
const WEB_PIECES = 10;
const FULL_STRETCH = 50;
const BEADS = 4;
const BEAD_SPACING = 24;

const THREAD = createLook({ corner: 1, stroke: 0.6, halo: 2.5, heat: 0.5, additive: 0.6 });
const SCOOP = createLook({ corner: 1e4, fill: 0, stroke: 1, halo: 3, additive: 1 });

const LEG = { width: 50, below: 46, edge: 3, shade: 0.85 };
const FUR = createLook();

export function paintSpider(state: Scene, list: DrawList): void {
  const { spider, pose, world, perch } = state;
  const hot = state.streak >= LEAP.hotStreak;
  paintTrail(list, state.trail, hot ? GOLD : AMBER, hot ? 12 : 7, 0.7);
  if (spider.web) paintWeb(state, list, spider.web);
  if (spider.phase === 'rescued') tint(paintLine(list, THREAD, spider, perch, 1), PEARL, 0.7);
  if (hot) tint(list.add(SCOOP, spider.x, spider.y, scoopOf(state) * 2), GOLD, 0.5);
  tint(paintLight(list, spider, 110, Layer.floor), AMBER, 0.35);

  const mark = paintSprite(list, poseOf(state), spider.x, spider.y, Layer.veil, SCALE);
  const breath = spider.phase === 'perched' ? Math.sin(world.time * 4) * 0.03 : 0;
  const stretch = breath + (spider.web ? tensionOf(spider, spider.web) * 0.16 : 0);
  mark.angle = pose.angle - (world.calm ? 0 : pose.tumble);
  mark.height *= 1 + stretch;
  mark.width *= 1 - stretch - spider.daze * 0.4;
}

function poseOf({ spider, streak }: Scene): Drawing {
  if (spider.phase === 'perched') return POSES.perched;
  if (spider.phase !== 'swinging' || spider.daze > 0) return POSES.dazed;
  if (spider.web) return POSES.hanging;
  return streak > 0 ? POSES.leaping : POSES.flying;
}

function tensionOf(spider: Point, web: Web): number {
  return clamp(stretchOf(spider, web) / FULL_STRETCH, 0, 1);
}

/** It twangs when new, sags when slack, and thickens and turns gold when it is time to let go. */
function paintWeb(state: Scene, list: DrawList, web: Web): void {
  const { spider, world } = state;
  const ripe = isRipe(spider);
  const tension = tensionOf(spider, web);
  const color: Color = ripe ? GOLD : mixColors(PEARL, MINT, tension);
  const sag = clamp(-stretchOf(spider, web), 0, 40);
  const twang = world.calm ? 0 : 14 * Math.exp(-spider.age * 9) * Math.cos(spider.age * 40);
  const along = (share: number): Point => ({
    x: lerp(spider.x, web.x, share) + Math.sin(share * TAU) * twang,
    y: lerp(spider.y, web.y, share) + Math.sin(share * Math.PI) * (sag + twang),
  });

  for (let piece = 0; piece < WEB_PIECES; piece++) {
    const [from, to] = [along(piece / WEB_PIECES), along((piece + 1) / WEB_PIECES)];
    tint(paintLine(list, THREAD, from, to, ripe ? 3 : 1.2), color);
  }
  // Beads of dew keep their places on the silk, and so show it running in to the spider.
  for (let bead = 1; bead <= BEADS && spider.silk > 0; bead++) {
    const gap = (web.restLength % BEAD_SPACING) + bead * BEAD_SPACING;
    const share = Math.min(1, gap / web.restLength);
    tint(paintLight(list, along(share), 15, Layer.pieces), MINT, 1 - (bead - 1) / BEADS).heat = 0.7;
  }
}

/** The cat that keeps pace below, and its paw when that is raised. */
export function paintStalker({ world, cat, paw }: Scene, list: DrawList): void {
  paintCat(world, cat);
  if (paw.y >= PAW.rest) return;
  const color = CAT_COLORS[cat.cat];
  const top = paw.y + LEG.below;
  const length = Math.max(0, FIELD.height - top);
  const middle = top + length / 2;
  list.add(FUR, paw.x, middle, LEG.width + LEG.edge, length).color = color;
  const inside = list.add(FUR, paw.x, middle, LEG.width - LEG.edge, length);
  inside.color = mixColors(color, 0, LEG.shade);
  tint(paintSprite(list, FORELEG, paw.x, paw.y, Layer.pieces), color);
}
