import type { Input } from '../../../../core/arcade-input';
import { clamp, distance, limited, type Point } from '../../../../core/geometry';
import { FIELD, STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { planWalk } from './afterlife';
import { hurtHero, knockBack, moveBody, moveHero } from './hero';
import { LootSystem, touchTiles } from './loot';
import type { Creature, Story } from './state';
import { centreAt, indexAt, layTiles, roomAt, TILE, topOf } from './tiles';
import { DEATH, HERO, isPressed, NATURES, PATIENCE, SPIKES } from './tuning';

const PRIZE = centreAt(layTiles().indexOf('F'));
/** At each end of a round, and after a blow. */
const REST_SECONDS = 1.3;
const STUNNED_SECONDS = 0.45;
/** After a shove, so that nobody is pinned in a corner with the sword as the only way out. */
const WINDED_SECONDS = 2.5;
/** Once alert, it watches this much further, and so does not cry out at every step. */
const WARINESS = 1.3;
const HERO_RADIUS = 8;

export function spikesAt(clock: number): 'down' | 'stirring' | 'up' {
  const phase = clock % SPIKES.cycle;
  if (phase >= SPIKES.upAt) return 'up';
  return phase >= SPIKES.stirAt ? 'stirring' : 'down';
}

function stepOnSpikes(state: Story): void {
  const { hero } = state;
  const index = indexAt(hero.x, hero.y);
  if (state.tiles[index] !== '^' || spikesAt(state.clock) !== 'up') return;
  if (distance(hero, centreAt(index)) < SPIKES.radius) hurtHero(state, centreAt(index));
}

function isTime({ hero, clock, foundAt }: Story): boolean {
  return (
    hero.hearts === 0 ||
    distance(hero, PRIZE) < PATIENCE.prizeReach ||
    clock - foundAt > PATIENCE.idleSeconds ||
    clock > PATIENCE.totalSeconds
  );
}

function crawl(state: Story, input: Input): void {
  if (isPressed(input)) state.hero.swingWanted = true;
  if (state.pause > 0) {
    state.pause--;
    return;
  }
  state.clock += STEP_SECONDS;
  moveHero(state, input);
  state.room = roomAt(state.hero.y);
  state.furthestRoom = Math.max(state.furthestRoom, state.room);
  moveCreatures(state);
  touchTiles(state);
  LootSystem(state);
  stepOnSpikes(state);
  if (isTime(state)) state.dying = 0;
}

function die(state: Story, before: number): void {
  state.dying = before + STEP_SECONDS;
  if (state.dying < DEATH.lands) state.show.rumble(state, before);
  else if (before < DEATH.lands) state.show.landing(state);
  if (state.dying < DEATH.ends) return;
  const met = state.creatures.filter(({ home }) => roomAt(home.y) <= state.furthestRoom);
  const kinds = met.map(({ kind }) => kind);
  state.walk = planWalk(state.killed, kinds);
  state.show.waking(state, state.walk);
}

export function stepDungeon(state: Story, input: Input): void {
  if (state.dying === null) crawl(state, input);
  else die(state, state.dying);
}

function goalOf(creature: Creature, hero: Point): Point {
  const { errand, comes, speed } = NATURES[creature.kind];
  const { home } = creature;
  if (errand) {
    const legSeconds = Math.hypot(errand.x, errand.y) / speed + REST_SECONDS;
    const away = Math.floor(creature.clock / legSeconds) % 2;
    return { x: home.x + errand.x * away, y: home.y + errand.y * away };
  }
  if (!comes || !creature.alert) return home;
  if (distance(creature, hero) < comes.until) return creature;
  const out = limited({ x: hero.x - home.x, y: hero.y - home.y }, comes.leash);
  return { x: home.x + out.x, y: home.y + out.y };
}

function moveCreatures(state: Story): void {
  const { hero, world } = state;
  for (const creature of state.creatures) {
    if (creature.health === 0 || roomAt(creature.home.y) !== state.room) continue;
    const { speed, comes, radius, touch } = NATURES[creature.kind];
    const alert = distance(creature, hero) < (comes?.within ?? 0) * (creature.alert ? WARINESS : 1);
    if (alert && !creature.alert) state.show.alert(state, creature);
    creature.alert = alert;
    creature.clock += STEP_SECONDS;

    const stunned = creature.sinceHurt < STUNNED_SECONDS || creature.clock < creature.restsUntil;
    const goal = stunned ? creature : goalOf(creature, hero);
    const wish = {
      x: (goal.x - creature.x) / STEP_SECONDS,
      y: (goal.y - creature.y) / STEP_SECONDS,
    };
    const pace = speed > 0 ? limited(wish, speed) : { x: 0, y: 0 };
    moveBody(state.tiles, creature, pace.x, pace.y);
    const top = topOf(state.room);
    creature.y = clamp(creature.y, top + 2.3 * TILE, top + FIELD.height - 1.3 * TILE);

    if (stunned || distance(creature, hero) > radius + HERO_RADIUS) continue;
    if (touch === 'hurts') hurtHero(state, creature);
    if (touch !== 'shoves') continue;
    creature.restsUntil = creature.clock + WINDED_SECONDS;
    knockBack(hero, creature, HERO.recoil);
    soundAt(world, 'drop', creature);
  }
}
