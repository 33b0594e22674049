import { GOLD } from '../../../../art/palette';
import { CROWN } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Message } from '../../../../core/message';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { liveEntities } from '../../../../engine/entities';
import { centreInView, lineHeight, paintLabel, paintNumber } from '../../../../engine/labels';
import { paintBanner } from '../../../banner';
import { FIELD } from '../../../game';
import { edgeAhead, isInView, signPlace } from '../../../wide-view';
import { isPawOut } from '../rules/falls';
import type { Wall } from '../rules/physics';
import { type Anchor, type Fly, netEndOf } from '../rules/state';
import { CEILING, COURSE, FLOOR, SILK, UNITS_PER_METRE, WORLD_START } from '../rules/tuning';
import { WORDS } from '../words';
import { FLY, LEAF, MINT, NET, PEARL, PERCH_LEAF, ROSE, SIGHTS } from './drawings';
import { placeAt } from './places';
import type { Scene } from './scene';

const MARGIN = 60;
const COURSE_HEIGHT = 60;
/** A wall's hit box is this much shorter than its drawing. */
const WALL_LIP = 3;
/** A wall shows at the window's edge while it is still this far beyond it. */
const WARNING_DISTANCE = 280;
const NET_SPAN = 120;
const GARDEN_WALL: Wall = { x: WORLD_START - 28, top: 300 - WALL_LIP, bottom: 300 + WALL_LIP };

const CORD = createLook({ layer: Layer.floor });
const WARNING = createLook({ color: ROSE, corner: 3, stroke: 2, halo: 4, heat: 0.4 });

/** Prompts follow the spider until it has made this many fine leaps, or left the net behind. */
const LEAPS_TO_LEARN = 3;
const SIGN_Y = 425;
const PROMPT_Y = 335;
const BANNER_Y = 78;
export const BANNER_SECONDS = 2;
const DASHES = 14;
const DASH_SPACING = 26;

const DASH = createLook({ layer: Layer.floor, corner: 2, additive: 1 });

export function paintCourse(state: Scene, list: DrawList): void {
  const { world, Anchor, Wall, Fly } = state;
  paintPerch(state, list);
  paintWall(state, list, GARDEN_WALL);
  for (const entity of liveEntities(world, Wall)) paintWall(state, list, Wall[entity]);
  for (const entity of liveEntities(world, Anchor)) paintAnchor(state, list, Anchor[entity]);
  for (const entity of liveEntities(world, Fly)) paintFly(state, list, Fly[entity]);
  paintNet(state, list);
  if (state.lives > 0) paintSights(state, list);
}

function paintPerch(state: Scene, list: DrawList): void {
  const { x, y } = state.perch;
  if (!isInView(state.world, x, MARGIN)) return;
  tint(list.add(CORD, x - 42, (y + 22) / 2, 2, y + 22), LEAF, 0.7);
  paintSprite(list, PERCH_LEAF, x, y + 28, Layer.pieces);
}

function paintAnchor(state: Scene, list: DrawList, anchor: Anchor): void {
  const { x, y } = anchor;
  if (!isInView(state.world, x, MARGIN)) return;
  const { spider } = state;
  const place = placeAt(x);
  const held = spider.web?.x === x;
  const jolt = held ? Math.exp(-spider.age * 7) : 0;
  tint(list.add(CORD, x, y / 2, 1.6, y), place.color, 0.8);
  tint(paintLight(list, anchor, 110, Layer.floor), held ? GOLD : place.color, 0.4);
  const mark = paintSprite(list, place.anchor, x, y, Layer.pieces, 1 + jolt * 0.4);
  mark.angle = Math.sin(state.world.time * 1.6 + x) * 0.12;
}

/** Held at the edge while its anchor is still beyond it. */
function paintSights({ world, spider, target }: Scene, list: DrawList): void {
  if (spider.web?.x === target.x) return;
  const x = Math.min(target.x, edgeAhead(world));
  const scale = 1 + Math.sin(world.time * 6) * 0.06;
  const sights = paintSprite(list, SIGHTS, x, target.y, Layer.effects, scale);
  tint(sights, WHITE, spider.web || spider.daze > 0 ? 0.65 : 1).angle = world.time * 1.2;
}

function paintWall(state: Scene, list: DrawList, { x, top, bottom }: Wall): void {
  const edge = edgeAhead(state.world);
  const hangs = top > CEILING;
  const stands = bottom < FLOOR;
  const nearness = 1 - (x - edge) / WARNING_DISTANCE;
  if (x > edge + 16 && nearness > 0) {
    const depth = FIELD.height - bottom;
    if (hangs) list.add(WARNING, edge - 5, top / 2, 4, top).alpha = nearness;
    if (stands) list.add(WARNING, edge - 5, bottom + depth / 2, 4, depth).alpha = nearness;
  }
  if (!isInView(state.world, x, MARGIN)) return;
  const { wall } = placeAt(x);
  const half = COURSE_HEIGHT / 2;
  for (let y = top + WALL_LIP; hangs && y > viewOf(state.world).top; y -= COURSE_HEIGHT)
    paintSprite(list, wall, x, y - half, Layer.pieces);
  for (let y = bottom - WALL_LIP; stands && y < FIELD.height; y += COURSE_HEIGHT)
    paintSprite(list, wall, x, y + half, Layer.pieces);
}

function paintFly(state: Scene, list: DrawList, fly: Fly): void {
  if (!isInView(state.world, fly.x, MARGIN)) return;
  const { time } = state.world;
  const { firefly } = fly;
  const y = fly.y + Math.sin(time * 4 + fly.x) * 3;
  if (firefly) {
    tint(paintLight(list, fly, 130, Layer.floor), GOLD, 0.8);
    tint(paintLight(list, { x: fly.x, y: y + 15 }, 36, Layer.pieces), GOLD).heat = 1;
  } else tint(paintLight(list, fly, 46, Layer.floor), MINT, 0.3);
  const mark = paintSprite(list, FLY, fly.x, y, Layer.pieces, firefly ? 1.5 : 1);
  mark.width *= 1 + Math.sin(time * 30 + fly.x) * 0.1;
}

function paintNet(state: Scene, list: DrawList): void {
  const end = netEndOf(state);
  const { left, right } = viewOf(state.world);
  const hidden = Math.max(0, Math.floor((end - right) / NET_SPAN));
  for (let x = end - hidden * NET_SPAN; x > left; x -= NET_SPAN)
    paintSprite(list, NET, x - NET_SPAN / 2, FLOOR + 14, Layer.effects).alpha = 0.6;
}

/** What stands in the world: milestones, the distance to beat and the end of the net. */
export function paintSigns(state: Scene, list: DrawList): void {
  const { world, best } = state;
  const { milestoneMetres } = COURSE;
  const middle = world.camera.scroll.x + signPlace(world, 0).x;
  const nearest = Math.round(middle / UNITS_PER_METRE / milestoneMetres) * milestoneMetres;
  const crowded = best > 0 && Math.abs(nearest - best) < 4;
  if (nearest > 0 && !crowded) paintMarker(state, list, nearest, PEARL);
  if (best > 0 && paintMarker(state, list, best, GOLD)) {
    const x = best * UNITS_PER_METRE;
    tint(paintSprite(list, CROWN, x, SIGN_Y - 30, Layer.effects), GOLD);
    tint(paintLabel(list, WORDS.best, x, SIGN_Y + 14 + lineHeight(list, 18) / 2, 18), GOLD);
  }
  const netEnd = netEndOf(state) - 40;
  if (isInView(state.world, netEnd, MARGIN))
    tint(paintLabel(list, WORDS.netEnd, netEnd, FLOOR - 48, 18), ROSE);
}

export function paintPrompts(state: Scene, list: DrawList): void {
  const { world, spider, banner } = state;
  if (banner.text) {
    const timing = { age: BANNER_SECONDS - banner.secondsLeft, left: banner.secondsLeft };
    paintBanner(world, [[banner.text, 30, GOLD]], signPlace(world, BANNER_Y), timing);
  }
  if (state.lives === 0) return;
  if (spider.phase === 'perched') {
    const at = { ...signPlace(world, 0), y: PROMPT_Y };
    paintBanner(world, [[WORDS.start, 27]], at, { alpha: 0.85 + Math.sin(world.time * 4) * 0.15 });
  }
  const advice = adviceFor(state);
  if (!advice) return;
  const [words, color] = advice;
  tint(paintLabel(list, words, centreInView(world, words, spider.x, 18), spider.y + 44, 18), color);
}

function adviceFor(state: Scene): [Message, Color] | null {
  const { spider } = state;
  if (spider.phase !== 'swinging' || spider.daze > 0) return null;
  if (isPawOut(state)) return [WORDS.hurry, ROSE];
  if (spider.silk < SILK.full * SILK.lowShare) return [WORDS.lowSilk, MINT];
  if (state.leaps >= LEAPS_TO_LEARN || spider.x > netEndOf(state)) return null;
  if (spider.web && spider.x > spider.web.x && spider.velocity.x > 0) return [WORDS.letGo, GOLD];
  return !spider.web && spider.velocity.y > 0 ? [WORDS.hold, WHITE] : null;
}

/** Tells whether it was in view. */
function paintMarker(state: Scene, list: DrawList, metres: number, color: Color): boolean {
  const x = metres * UNITS_PER_METRE;
  if (!isInView(state.world, x, MARGIN)) return false;
  for (let dash = 1; dash <= DASHES; dash++)
    tint(list.add(DASH, x, dash * DASH_SPACING, 3, 14), color, 0.6);
  paintNumber(list, metres, { x, y: SIGN_Y }, 28, color);
  return true;
}
