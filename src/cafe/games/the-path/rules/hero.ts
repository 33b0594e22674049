import type { Input } from '../../../../core/arcade-input';
import { distance, type Point } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { breakOpen, spill } from './loot';
import type { Body, Hero, Story } from './state';
import { centreAt, roomAt, slide, tilesAround } from './tiles';
import { BODY, DEAD_ZONE, HERO, NATURES, SWORD, WAYS } from './tuning';

/** Keeps the facing steady on a diagonal. */
const FACING_BIAS = 0.65;
const SWINGING_PACE = 0.35;
const KEPT = Math.exp(-BODY.recoilDrag * STEP_SECONDS);

export function isSwinging(hero: Hero): boolean {
  return hero.sinceSwing < SWORD.seconds;
}

export function moveHero(state: Story, input: Input): void {
  const { hero } = state;
  const { x, y } = input.stick;
  const tilt = Math.hypot(x, y);
  hero.sinceSwing += STEP_SECONDS;
  hero.running = tilt > DEAD_ZONE;
  if (!isSwinging(hero)) {
    if (hero.running) turn(hero, x / tilt, y / tilt);
    if (hero.swingWanted) swing(state);
  }
  const pace = hero.running ? (HERO.speed / tilt) * (isSwinging(hero) ? SWINGING_PACE : 1) : 0;
  moveBody(state.tiles, hero, x * pace, y * pace);
}

function turn(hero: Hero, x: number, y: number): void {
  const way = WAYS[hero.facing];
  if (way.x * x + way.y * y > FACING_BIAS) return;
  if (Math.abs(x) > Math.abs(y)) hero.facing = x < 0 ? 'left' : 'right';
  else hero.facing = y < 0 ? 'up' : 'down';
}

function swing(state: Story): void {
  const { hero, tiles } = state;
  const way = WAYS[hero.facing];
  const blade = { x: hero.x + way.x * SWORD.reach, y: hero.y + way.y * SWORD.reach };
  hero.sinceSwing = 0;
  hero.swingWanted = false;
  soundAt(state.world, 'page', hero);
  for (const index of tilesAround(blade))
    if ('oCK'.includes(tiles[index]) && distance(blade, centreAt(index)) < SWORD.radius + 8)
      breakOpen(state, index);

  for (const creature of state.creatures) {
    const { radius, coins } = NATURES[creature.kind];
    const ahead = (creature.x - hero.x) * way.x + (creature.y - hero.y) * way.y > 0;
    const near = distance(blade, creature) < SWORD.radius + radius;
    if (creature.health === 0 || !ahead || !near || roomAt(creature.y) !== state.room) continue;
    creature.health--;
    creature.sinceHurt = 0;
    state.pause = SWORD.pauseSteps;
    knockBack(creature, hero, SWORD.recoil);
    state.show.blow(state, creature);
    if (creature.health > 0) continue;
    state.killed.push(creature.kind);
    spill(state, creature, coins);
    state.show.kill(state, creature);
  }
}

export function hurtHero(state: Story, by: Point): void {
  const { hero } = state;
  if (hero.sinceHurt < HERO.safeSeconds) return;
  hero.hearts--;
  hero.sinceHurt = 0;
  knockBack(hero, by, HERO.recoil);
  state.show.hurt(state);
}

export function knockBack(body: Body, from: Point, speed: number): void {
  const gap = distance(body, from) || 1;
  body.recoil.x = ((body.x - from.x) / gap) * speed;
  body.recoil.y = ((body.y - from.y) / gap) * speed;
}

/** One step at a velocity of its own, on top of what is left of the last blow. */
export function moveBody(tiles: readonly string[], body: Body, x: number, y: number): void {
  const { recoil } = body;
  slide(tiles, body, (x + recoil.x) * STEP_SECONDS, (y + recoil.y) * STEP_SECONDS);
  recoil.x *= KEPT;
  recoil.y *= KEPT;
  body.sinceHurt += STEP_SECONDS;
}
