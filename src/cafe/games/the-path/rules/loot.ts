import { addEntity, removeEntity } from 'bitecs';
import { approach, distance, onCircle, type Point, TAU } from '../../../../core/geometry';
import { between } from '../../../../core/random';
import { entitiesWith } from '../../../../engine/entities';
import { attach } from '../../../../engine/world';
import { STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import type { Loot, Story } from './state';
import { centreAt, slide, TILE, tilesAround } from './tiles';
import { HERO, LOOT } from './tuning';

const TOUCH = TILE * 0.9;
const STREAK_SECONDS = 0.8;
const RATTLE_SECONDS = 3;
const HEART_CHANCE = 0.5;
const SPILL = { slowest: 60, fastest: 200, drag: 0.92, pullRate: 12 };

function drop(state: Story, kind: Loot['kind'], { x, y }: Point): void {
  const { world, random } = state;
  const speed = between(random, SPILL.slowest, SPILL.fastest);
  const velocity = onCircle({ x: 0, y: 0 }, speed, random() * TAU);
  attach(world, addEntity(world), state.Loot, { kind, x, y, velocity, age: 0 });
}

export function spill(state: Story, at: Point, coins: number): void {
  for (let coin = 0; coin < coins; coin++) drop(state, 'coin', at);
  if (state.hero.hearts < HERO.hearts && state.random() < HEART_CHANCE) drop(state, 'heart', at);
}

/** A pot or a chest. */
export function breakOpen(state: Story, index: number): void {
  const tile = state.tiles[index];
  const at = centreAt(index);
  state.tiles[index] = tile === 'o' ? ',' : 'c';
  state.foundAt = state.clock;
  if (tile === 'K') state.hero.hasKey = true;
  if (tile === 'o') state.show.shards(state, at);
  else state.show.chest(state, at, tile === 'K');
  spill(state, at, tile === 'C' ? LOOT.chest : LOOT.pot);
}

function take(state: Story, kind: Loot['kind']): void {
  const { hero } = state;
  state.streak = state.clock - state.foundAt < STREAK_SECONDS ? state.streak + 1 : 0;
  state.foundAt = state.clock;
  if (kind === 'coin') state.gold += LOOT.worth;
  else hero.hearts = Math.min(HERO.hearts, hero.hearts + 1);
  soundAt(state.world, kind === 'coin' ? 'pickup' : 'levelUp', hero, state.streak);
}

/** Chests and gates open at a touch, so that nothing on the way needs the sword. */
export function touchTiles(state: Story): void {
  const { hero, tiles } = state;
  for (const index of tilesAround(hero)) {
    const tile = tiles[index];
    if (!'CKG$'.includes(tile) || distance(hero, centreAt(index)) > TOUCH) continue;
    if (tile === 'C' || tile === 'K') breakOpen(state, index);
    else if (tile === '$') {
      tiles[index] = '.';
      take(state, 'coin');
    } else if (hero.hasKey) {
      tiles[index] = '.';
      hero.hasKey = false;
      state.foundAt = state.clock;
      state.show.gate(state, centreAt(index));
    } else if (state.clock > state.rattlesUntil) {
      state.rattlesUntil = state.clock + RATTLE_SECONDS;
      state.show.lock(state);
    }
  }
}

export function LootSystem(state: Story): void {
  const { world, hero } = state;
  for (const entity of entitiesWith(world, state.Loot)) {
    const loot = state.Loot[entity];
    const { velocity } = loot;
    loot.age += STEP_SECONDS;
    if (loot.age < LOOT.settles) {
      slide(state.tiles, loot, velocity.x * STEP_SECONDS, velocity.y * STEP_SECONDS);
      velocity.x *= SPILL.drag;
      velocity.y *= SPILL.drag;
    } else if (distance(loot, hero) < LOOT.reach) {
      take(state, loot.kind);
      removeEntity(world, entity);
    } else if (distance(loot, hero) < LOOT.pull) {
      loot.x = approach(loot.x, hero.x, SPILL.pullRate, STEP_SECONDS);
      loot.y = approach(loot.y, hero.y, SPILL.pullRate, STEP_SECONDS);
    }
  }
}
