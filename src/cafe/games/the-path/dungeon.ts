import type { Input } from '../../../core/arcade-input';
import { approach, distance } from '../../../core/geometry';
import { clearParticles } from '../../../engine/particles';
import { STEP_SECONDS } from '../../game';
import { CreatureSystem } from './creatures';
import { showDust, showLanding, showRumble } from './effects';
import { HeroSystem, hurtHero, isPressed } from './hero';
import { planWalk } from './itinerary';
import { LootSystem } from './loot';
import type { Story } from './state';
import { centreAt, indexAt, layTiles, roomAt, topOf } from './tiles';
import { DEATH, GLOW, PATIENCE, SPIKES } from './tuning';

const PRIZE = centreAt(layTiles().indexOf('F'));
const SCROLL_RATE = 9;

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
  HeroSystem(state, input);
  state.room = roomAt(state.hero.y);
  state.furthestRoom = Math.max(state.furthestRoom, state.room);
  CreatureSystem(state);
  LootSystem(state);
  stepOnSpikes(state);
  showDust(state);
  if (isTime(state)) state.dying = 0;
}

function die(state: Story, before: number): void {
  const { world } = state;
  state.dying = before + STEP_SECONDS;
  if (state.dying < DEATH.lands) showRumble(state, before);
  else if (before < DEATH.lands) showLanding(state);
  if (state.dying < DEATH.ends) return;
  const met = state.creatures.filter(({ home }) => roomAt(home.y) <= state.furthestRoom);
  state.walk = planWalk(
    state.killed,
    state.gold,
    met.map(({ kind }) => kind),
  );
  clearParticles(world);
  world.camera.scroll.y = 0;
  world.bloom = GLOW.afterlife;
}

export function stepDungeon(state: Story, input: Input): void {
  const { scroll } = state.world.camera;
  const top = topOf(state.room);
  const arrives = state.world.calm || Math.abs(top - scroll.y) < 1;
  scroll.y = arrives ? top : approach(scroll.y, top, SCROLL_RATE, STEP_SECONDS);
  if (state.dying === null) crawl(state, input);
  else die(state, state.dying);
}
