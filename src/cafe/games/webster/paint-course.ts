import { GOLD } from '../../../art/palette';
import { WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { liveEntities } from '../../../engine/entities';
import { FIELD } from '../../game';
import { LEAF, MINT, ROSE } from './colors';
import type { Wall } from './physics';
import { placeAt } from './places';
import { NET, PERCH_LEAF, SIGHTS } from './prop-drawings';
import { FLY } from './spider-drawings';
import { type Anchor, type Fly, netEndOf, type Webster } from './state';
import { CEILING, FLOOR, WORLD_START } from './tuning';

const MARGIN = 60;
const COURSE_HEIGHT = 60;
/** A wall's hit box is this much shorter than its drawing. */
const WALL_LIP = 3;
/** A wall shows at the field's edge while it is still this far beyond it. */
const WARNING_DISTANCE = 280;
const NET_SPAN = 120;
const GARDEN_WALL: Wall = { x: WORLD_START - 28, top: 300 - WALL_LIP, bottom: 300 + WALL_LIP };

const CORD = createLook({ layer: Layer.floor });
const WARNING = createLook({ color: ROSE, corner: 3, stroke: 2, halo: 4, heat: 0.4 });

export function isInView({ world }: Webster, x: number): boolean {
  return Math.abs(x - world.camera.scroll.x - FIELD.width / 2) < FIELD.width / 2 + MARGIN;
}

export function paintCourse(state: Webster, list: DrawList): void {
  const { world, Anchor, Wall, Fly } = state;
  paintPerch(state, list);
  paintWall(state, list, GARDEN_WALL);
  for (const entity of liveEntities(world, Wall)) paintWall(state, list, Wall[entity]);
  for (const entity of liveEntities(world, Anchor)) paintAnchor(state, list, Anchor[entity]);
  for (const entity of liveEntities(world, Fly)) paintFly(state, list, Fly[entity]);
  paintNet(state, list);
  if (state.lives > 0) paintSights(state, list);
}

function paintPerch(state: Webster, list: DrawList): void {
  const { x, y } = state.perch;
  if (!isInView(state, x)) return;
  tint(list.add(CORD, x - 42, (y + 22) / 2, 2, y + 22), LEAF, 0.7);
  paintSprite(list, PERCH_LEAF, x, y + 28, Layer.pieces);
}

function paintAnchor(state: Webster, list: DrawList, anchor: Anchor): void {
  const { x, y } = anchor;
  if (!isInView(state, x)) return;
  const { spider } = state;
  const place = placeAt(x);
  const held = spider.web?.x === x;
  const jolt = held ? Math.exp(-spider.age * 7) : 0;
  tint(list.add(CORD, x, y / 2, 1.6, y), place.color, 0.8);
  tint(paintLight(list, anchor, 110, Layer.floor), held ? GOLD : place.color, 0.4);
  const mark = paintSprite(list, place.anchor, x, y, Layer.pieces, 1 + jolt * 0.4);
  mark.angle = Math.sin(state.world.time * 1.6 + x) * 0.12;
}

/** StoredValue at the edge while its anchor is still beyond it. */
function paintSights({ world, spider, target }: Webster, list: DrawList): void {
  if (spider.web?.x === target.x) return;
  const x = Math.min(target.x, world.camera.scroll.x + FIELD.width);
  const scale = 1 + Math.sin(world.time * 6) * 0.06;
  const sights = paintSprite(list, SIGHTS, x, target.y, Layer.effects, scale);
  tint(sights, WHITE, spider.web || spider.daze > 0 ? 0.65 : 1).angle = world.time * 1.2;
}

function paintWall(state: Webster, list: DrawList, { x, top, bottom }: Wall): void {
  const edge = state.world.camera.scroll.x + FIELD.width;
  const hangs = top > CEILING;
  const stands = bottom < FLOOR;
  const nearness = 1 - (x - edge) / WARNING_DISTANCE;
  if (x > edge + 16 && nearness > 0) {
    if (hangs) list.add(WARNING, edge - 5, top / 2, 4, top).alpha = nearness;
    if (stands)
      list.add(WARNING, edge - 5, (bottom + FIELD.height) / 2, 4, FIELD.height - bottom).alpha =
        nearness;
  }
  if (!isInView(state, x)) return;
  const { wall } = placeAt(x);
  const half = COURSE_HEIGHT / 2;
  for (let y = top + WALL_LIP; hangs && y > 0; y -= COURSE_HEIGHT)
    paintSprite(list, wall, x, y - half, Layer.pieces);
  for (let y = bottom - WALL_LIP; stands && y < FIELD.height; y += COURSE_HEIGHT)
    paintSprite(list, wall, x, y + half, Layer.pieces);
}

function paintFly(state: Webster, list: DrawList, fly: Fly): void {
  if (!isInView(state, fly.x)) return;
  const { time } = state.world;
  const { firefly } = fly;
  const y = fly.y + Math.sin(time * 4 + fly.x) * 3;
  tint(
    paintLight(list, fly, firefly ? 130 : 46, Layer.floor),
    firefly ? GOLD : MINT,
    firefly ? 0.8 : 0.3,
  );
  if (firefly) tint(paintLight(list, { x: fly.x, y: y + 15 }, 36, Layer.pieces), GOLD).heat = 1;
  const mark = paintSprite(list, FLY, fly.x, y, Layer.pieces, firefly ? 1.5 : 1);
  mark.width *= 1 + Math.sin(time * 30 + fly.x) * 0.1;
}

function paintNet(state: Webster, list: DrawList): void {
  const end = netEndOf(state);
  const left = state.world.camera.scroll.x;
  const hidden = Math.max(0, Math.floor((end - left - FIELD.width) / NET_SPAN));
  for (let x = end - hidden * NET_SPAN; x > left; x -= NET_SPAN)
    paintSprite(list, NET, x - NET_SPAN / 2, FLOOR + 14, Layer.effects).alpha = 0.6;
}
