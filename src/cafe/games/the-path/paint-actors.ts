import { GOLD } from '../../../art/palette';
import { mixColors, WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, easeOut } from '../../../core/geometry';
import { paintLight, tint } from '../../../engine/brush';
import { liveEntities } from '../../../engine/entities';
import { FIELD } from '../../game';
import { BLEED, paintBand } from '../../scenery';
import { isSwinging } from './hero';
import { DARK, paintFrame } from './paint-rooms';
import type { Creature, Story } from './state';
import { DEATH, HERO, LOOT, NATURES, SWORD, WAYS } from './tuning';

const SHADOW = createLook({ layer: Layer.floor, color: DARK, alpha: 0.5, corner: 5 });
const PIP = createLook({ layer: Layer.effects });
const VEIL = createLook({ layer: Layer.veil, color: DARK });
const FLINCH_SECONDS = 0.18;
const FALL = { seconds: 0.3, height: 560 };
const KILLS_FOR_GOLD = 5;
const SOUL_RISE = 90;

function paintCreature({ world }: Story, list: DrawList, creature: Creature): void {
  const { kind, x, y, health } = creature;
  if (Math.abs(y - world.camera.scroll.y - FIELD.height / 2) > FIELD.height * 0.6) return;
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
    const body = paintFrame(
      list,
      `${hero.running ? 'run' : 'stand'} ${hero.facing}`,
      hero,
      seconds,
    );
    body.heat = Math.max(0, 1 - hero.sinceHurt / FLINCH_SECONDS);
    if (hero.sinceHurt < HERO.safeSeconds) body.alpha = 0.6;
  }
}

function paintLoot(state: Story, list: DrawList): void {
  const { world } = state;
  for (const entity of liveEntities(world, state.Loot)) {
    const { kind, x, y, age } = state.Loot[entity];
    const hop = Math.sin(Math.min(1, age / LOOT.settles) * Math.PI) * 22;
    if (y < world.camera.scroll.y + FIELD.height)
      paintFrame(list, kind, { x, y: y - hop }, world.time + x);
  }
}

function paintBelongings({ hero, world, dying }: Story, list: DrawList): void {
  const y = world.camera.scroll.y + 20;
  const hearts = hero.hearts - Math.max(0, (dying ?? 0) - DEATH.lands) * 2.5;
  for (let heart = 0; heart < HERO.hearts; heart++)
    paintFrame(
      list,
      heart < hearts ? 'heart' : 'lost heart',
      { x: 22 + heart * 24, y },
      0,
      Layer.effects,
    );
  if (hero.hasKey) paintFrame(list, 'key', { x: hero.x, y: hero.y - 36 });
}

/** A shadow, a stone, the dark, and last the first smooth thing in the game. */
function paintDeath({ hero, world }: Story, list: DrawList, seconds: number): void {
  const looming = Math.min(1, seconds / DEATH.lands);
  const above = clamp((DEATH.lands - seconds) / FALL.seconds, 0, 1);
  list.add(SHADOW, hero.x, hero.y + 8, 76 * looming, 40 * looming).alpha = 0.75;
  if (above < 1)
    paintFrame(list, 'stone', { x: hero.x, y: hero.y - above * FALL.height }).color = 0xd9ccff;

  const gone = clamp((seconds - DEATH.fades) / (DEATH.ends - DEATH.fades), 0, 1);
  paintBand(world, VEIL, -BLEED, FIELD.height + BLEED).alpha = Math.min(1, gone * 1.6);
  const soul = { x: hero.x + Math.sin(gone * 7) * 6, y: hero.y - easeOut(gone) * SOUL_RISE };
  for (const size of [150, 44])
    tint(paintLight(list, soul, size, Layer.front), 0xbfeaff, Math.sin(gone * Math.PI)).heat = 1;
}

export function paintActors(state: Story, list: DrawList): void {
  const { hero, creatures, dying } = state;
  for (const creature of creatures) if (creature.y <= hero.y) paintCreature(state, list, creature);
  if ((dying ?? 0) < DEATH.lands) paintHero(state, list);
  for (const creature of creatures) if (creature.y > hero.y) paintCreature(state, list, creature);
  paintLoot(state, list);
  paintBelongings(state, list);
  if (dying !== null) paintDeath(state, list, dying);
}
