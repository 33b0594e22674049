import { GOLD } from '../../../../art/palette';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import { clamp, easeOut, type Point } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { liveEntities } from '../../../../engine/entities';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintBand } from '../../../scenery';
import { spikesAt } from '../rules/dungeon';
import { isSwinging } from '../rules/hero';
import type { Creature, Story } from '../rules/state';
import { centreAt, COLUMNS, roomAt, TILE } from '../rules/tiles';
import { DEATH, HERO, LOOT, NATURES, SWORD, WAYS } from '../rules/tuning';
import { type AnimationName, frameOf } from './animations';

export const DARK: Color = 0x07041a;
const BACK = createLook({ layer: Layer.sky, color: DARK });
const SHADE = createLook({ layer: Layer.sky, color: DARK, alpha: 0.45 });

/** Of each room's masonry. */
const TINTS = [0xa08cff, 0x78a8ff, 0xe08cff, 0x70e0d0, 0x78c0ff, 0xff9c88, 0xc0a0f0, 0xffc870];
const THINGS: Readonly<Partial<Record<string, AnimationName>>> = {
  T: 'torch',
  G: 'gate',
  o: 'pot',
  ',': 'shards',
  C: 'chest',
  K: 'key chest',
  c: 'open chest',
  $: 'coin',
  b: 'bean',
  w: 'well',
  e: 'eggs',
  P: 'timber',
  x: 'web',
  F: 'prize',
};
const FINDS: readonly AnimationName[] = ['fossil', 'gems', 'gems'];
const ROCKS_PER_FIND = 22;
const GLOWS: Readonly<Partial<Record<string, readonly [color: Color, size: number]>>> = {
  T: [0xff8a2e, 200],
  K: [GOLD, 110],
  b: [0xf4ffc8, 130],
  e: [0xff9ec4, 90],
  F: [GOLD, 260],
};
const SHADOW = createLook({ layer: Layer.floor, color: DARK, alpha: 0.5, corner: 5 });
const PIP = createLook({ layer: Layer.effects });
const VEIL = createLook({ layer: Layer.veil, color: DARK });
const FLINCH_SECONDS = 0.18;
const FALL = { seconds: 0.3, height: 560 };
const KILLS_FOR_GOLD = 5;
const SOUL_RISE = 90;

function paintFrame(
  list: DrawList,
  name: AnimationName,
  { x, y }: Point,
  seconds = 0,
  layer: number = Layer.pieces,
): Mark {
  return paintSprite(list, frameOf(name, seconds), x, y, layer);
}

const isWall = (tile: string | undefined): boolean => tile === '#' || tile === 'T';

function groundOf({ tiles, clock }: Story, index: number): AnimationName {
  const tile = tiles[index];
  if (isWall(tile)) return isWall(tiles[index + COLUMNS]) ? 'wall' : 'bricks';
  if (tile === '~') return 'water';
  if (tile === '^') return `spikes ${spikesAt(clock)}`;
  if (scatter(index) < 0.14) return 'cracked floor';
  return scatter(index) < 0.3 ? 'gritty floor' : 'floor';
}

/** Torchlight carries some way into the rock, and into the rooms before and behind. */
function lightAt({ camera }: World, { x, y }: Point): number {
  const down = y - camera.scroll.y;
  const beyond = Math.max(-x, x - FIELD.width, -down * 4, (down - FIELD.height) * 4);
  return beyond <= 0 ? 1 : 0.24 + 0.4 * Math.exp(-beyond / 170);
}

function paintTile(state: Story, list: DrawList, index: number): void {
  const { world, tiles } = state;
  const tile = tiles[index];
  const at = centreAt(index);
  const light = lightAt(world, at);
  const seconds = world.time + scatter(index);
  const color =
    tile === '~' ? WHITE : mixColors(TINTS[roomAt(at.y)], WHITE, tile === '^' ? 0.7 : 0);
  tint(
    paintFrame(list, groundOf(state, index), at, seconds, Layer.sky),
    mixColors(DARK, color, light),
  );
  if (!isWall(tile) && isWall(tiles[index - COLUMNS]))
    list.add(SHADE, at.x, at.y - TILE * 0.375, TILE, TILE / 4);

  const [thing, glow] = [THINGS[tile], GLOWS[tile]];
  if (thing) paintFrame(list, thing, at, seconds, Layer.floor).alpha = light;
  if (!glow || light < 1) return;
  const [hue, size] = glow;
  tint(paintLight(list, at, size, Layer.effects), hue, 0.36 + Math.sin(seconds * 5) * 0.04);
}

/** What the dungeon was dug from, with the odd thing buried in it. */
function paintRock(world: World, list: DrawList, at: Point, index: number): void {
  const light = lightAt(world, at);
  const luck = scatter(index);
  const rock = paintFrame(list, luck < 0.6 ? 'rock' : 'split rock', at, 0, Layer.sky);
  rock.color = mixColors(DARK, TINTS[roomAt(at.y)], light);
  const find = FINDS.at(Math.floor(luck * ROCKS_PER_FIND * FINDS.length));
  if (find) paintFrame(list, find, at, 0, Layer.sky).color = mixColors(DARK, WHITE, light / 2);
}

function paintRooms(state: Story, list: DrawList): void {
  const { world, tiles } = state;
  const { top, bottom } = viewOf(world);
  paintBand(world, BACK, -Infinity, Infinity);
  for (let row = Math.floor(top / TILE); row * TILE < bottom; row++)
    eachTile(world, TILE, 0, (column, x) => {
      const index = row * COLUMNS + column;
      if (column >= 0 && column < COLUMNS && index in tiles) paintTile(state, list, index);
      else paintRock(world, list, { x, y: (row + 0.5) * TILE }, row * 997 + column);
    });
}

function paintCreature({ world }: Story, list: DrawList, creature: Creature): void {
  const { kind, x, y, health } = creature;
  if (lightAt(world, creature) < 1) return;
  if (health === 0) return void paintFrame(list, `${kind} remains`, creature, 0, Layer.floor);
  const { radius, health: full } = NATURES[kind];
  const flinch = Math.max(0, 1 - creature.sinceHurt / FLINCH_SECONDS);
  list.add(SHADOW, x, y + 15, radius * 2.4, 10);
  const body = paintFrame(list, kind, creature, world.calm ? 0 : creature.clock);
  body.heat = flinch;
  body.width *= 1 + flinch * 0.25;
  body.height *= 1 - flinch * 0.2;
  if (health === full && creature.alert) paintFrame(list, 'alarm', { x, y: y - radius - 26 });
  for (let pip = 0; pip < full && health < full; pip++) {
    const mark = list.add(PIP, x + (pip - (full - 1) / 2) * 10, y - radius - 20, 7.5, 5);
    tint(mark, pip < health ? 0xff3d5e : DARK);
  }
}

function paintHero({ hero, world, clock, dying, killed }: Story, list: DrawList): void {
  list.add(SHADOW, hero.x, hero.y + 13, 30, 10);
  tint(paintLight(list, hero, 190, Layer.floor), 0x6fa8ff, 0.22);
  if (dying !== null) {
    paintFrame(list, 'stand down', hero);
    paintFrame(list, 'alarm', { x: hero.x, y: hero.y - 42 });
  } else if (isSwinging(hero)) {
    const way = WAYS[hero.facing];
    const blade = { x: hero.x + way.x * SWORD.reach, y: hero.y + way.y * SWORD.reach - 4 };
    paintFrame(list, `attack ${hero.facing}`, hero, hero.sinceSwing);
    const slash = paintFrame(list, 'slash', blade, hero.sinceSwing);
    slash.angle = Math.atan2(way.x, -way.y);
    slash.color = mixColors(WHITE, GOLD, Math.min(1, killed.length / KILLS_FOR_GOLD));
  } else {
    const seconds = hero.running ? clock : world.time;
    const gait = hero.running ? 'run' : 'stand';
    const body = paintFrame(list, `${gait} ${hero.facing}`, hero, seconds);
    body.heat = Math.max(0, 1 - hero.sinceHurt / FLINCH_SECONDS);
    if (hero.sinceHurt < HERO.safeSeconds) body.alpha = 0.6;
  }
}

function paintLoot(state: Story, list: DrawList): void {
  const { world } = state;
  for (const entity of liveEntities(world, state.Loot)) {
    const { kind, x, y, age } = state.Loot[entity];
    const hop = Math.sin(Math.min(1, age / LOOT.settles) * Math.PI) * 22;
    if (lightAt(world, { x, y }) === 1) paintFrame(list, kind, { x, y: y - hop }, world.time + x);
  }
}

function paintBelongings({ hero, world, dying }: Story, list: DrawList): void {
  const y = world.camera.scroll.y + 20;
  const hearts = hero.hearts - Math.max(0, (dying ?? 0) - DEATH.lands) * 2.5;
  for (let heart = 0; heart < HERO.hearts; heart++) {
    const at = { x: 22 + heart * 24, y };
    paintFrame(list, heart < hearts ? 'heart' : 'lost heart', at, 0, Layer.effects);
  }
  if (hero.hasKey) paintFrame(list, 'key', { x: hero.x, y: hero.y - 36 });
}

/** A shadow, a stone, the dark, and last the first smooth thing in the game. */
function paintDeath({ hero, world }: Story, list: DrawList, seconds: number): void {
  const looming = Math.min(1, seconds / DEATH.lands);
  const above = clamp((DEATH.lands - seconds) / FALL.seconds, 0, 1);
  list.add(SHADOW, hero.x, hero.y + 8, 76 * looming, 40 * looming).alpha = 0.75;
  const stone = paintFrame(list, 'stone', { x: hero.x, y: hero.y - above * FALL.height });
  tint(stone, 0xd9ccff, Math.min(1, (1 - above) * 4));

  const gone = clamp((seconds - DEATH.fades) / (DEATH.ends - DEATH.fades), 0, 1);
  paintBand(world, VEIL, -Infinity, Infinity).alpha = Math.min(1, gone * 1.6);
  const soul = { x: hero.x + Math.sin(gone * 7) * 6, y: hero.y - easeOut(gone) * SOUL_RISE };
  for (const size of [150, 44])
    tint(paintLight(list, soul, size, Layer.front), 0xbfeaff, Math.sin(gone * Math.PI)).heat = 1;
}

export function paintDungeon(state: Story, list: DrawList): void {
  const { hero, creatures, dying } = state;
  paintRooms(state, list);
  for (const creature of creatures) if (creature.y <= hero.y) paintCreature(state, list, creature);
  if ((dying ?? 0) < DEATH.lands) paintHero(state, list);
  for (const creature of creatures) if (creature.y > hero.y) paintCreature(state, list, creature);
  paintLoot(state, list);
  paintBelongings(state, list);
  if (dying !== null) paintDeath(state, list, dying);
}
