import { GOLD } from '../../../../art/palette';
import { type Color, WHITE } from '../../../../core/color';
import { createLook, Layer } from '../../../../core/draw-list';
import { approach, type Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { between } from '../../../../core/random';
import { FLASH } from '../../../../engine/particle-styles';
import { burst, clearParticles, emit, type ParticleStyle } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { announce } from '../../../announce';
import { FIELD, STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { type Show, Story } from '../rules/state';
import { topOf } from '../rules/tiles';
import { type Kind, NATURES } from '../rules/tuning';
import { WORDS } from '../words';
import { type Script, writeScript } from './script';

const RED: Color = 0xff3d5e;
const CLAY: Color = 0xc27c4a;
const GRIT: Color = 0xb9b2d8;
const GLOW = { dungeon: 0.4, afterlife: 0.14 };
const SCROLL_RATE = 9;
const CRIES: Readonly<Partial<Record<Kind, Message>>> = WORDS.cries;

const CHIP: ParticleStyle = {
  look: createLook({ layer: Layer.effects }),
  life: 0.6,
  growth: 0.6,
  spin: 0,
  drag: 4,
  gravity: 220,
};
const TRICKLE: ParticleStyle = { ...CHIP, life: 0.9, growth: 1, drag: 1 };

export class Telling extends Story {
  script: Script | null = null;

  constructor(seed: number) {
    super(seed, SHOW);
    this.world.camera.scroll.y = topOf(0);
    this.world.bloom = GLOW.dungeon;
  }
}

/** The camera slides from room to room. The ceiling is on its way, and sheds more in each. */
export function animateDungeon(state: Story): void {
  const { random, camera, calm } = state.world;
  const { scroll } = camera;
  const top = topOf(state.room);
  const arrives = calm || Math.abs(top - scroll.y) < 1;
  scroll.y = arrives ? top : approach(scroll.y, top, SCROLL_RATE, STEP_SECONDS);
  if (state.dying === null && random() < 0.02 * (state.room + 1))
    trickle(state, random() * FIELD.width, scroll.y + random() * FIELD.height);
}

function trickle({ world }: Story, x: number, y: number): void {
  emit(world, TRICKLE, { x, y, color: GRIT, size: 2.5 });
}

function chips({ world }: Story, { x, y }: Point, color: Color, count: number, speed = 220): void {
  burst(world, CHIP, { x, y, color, count, speed, size: 6 });
}

const SHOW: Show<Telling> = {
  alert(state, creature) {
    const cry = CRIES[creature.kind];
    if (cry) announce(state.world, cry, creature, RED);
    soundAt(state.world, 'refuse', creature);
  },

  blow(state, creature) {
    chips(state, creature, WHITE, 9);
    shake(state.world, 0.35);
    soundAt(state.world, 'bonk', creature, 2 * (NATURES[creature.kind].health - creature.health));
  },

  kill(state, creature) {
    const { world, killed } = state;
    emit(world, FLASH, { x: creature.x, y: creature.y, color: GOLD, size: 130 });
    chips(state, creature, GOLD, 26, 380);
    announce(state.world, WORDS.cheers[killed.length - 1], creature, GOLD);
    shake(world, 0.3);
    soundAt(world, 'levelUp', creature);
  },

  hurt(state) {
    chips(state, state.hero, RED, 12);
    shake(state.world, 0.6);
    soundAt(state.world, 'hurt', state.hero);
  },

  shards(state, at) {
    chips(state, at, CLAY, 12);
    shake(state.world, 0.2);
    soundAt(state.world, 'bonk', at);
  },

  chest(state, at, holdsKey) {
    chips(state, at, GOLD, 14);
    announce(state.world, holdsKey ? WORDS.key : WORDS.treasure, at, WHITE);
    soundAt(state.world, 'levelUp', at);
  },

  gate(state, at) {
    chips(state, at, GRIT, 16);
    shake(state.world, 0.3);
    soundAt(state.world, 'door', at);
  },

  lock(state) {
    announce(state.world, WORDS.locked, { x: state.hero.x, y: state.hero.y + 70 }, WHITE);
    soundAt(state.world, 'refuse', state.hero);
  },

  rumble(state, seconds) {
    const { world, hero } = state;
    if (seconds === 0) soundAt(world, 'refuse', hero);
    shake(world, 0.034);
    trickle(
      state,
      hero.x + between(world.random, -30, 30),
      hero.y - between(world.random, 40, 130),
    );
  },

  landing(state) {
    chips(state, state.hero, GRIT, 40, 420);
    shake(state.world, 1);
    soundAt(state.world, 'blast', state.hero);
  },

  waking(state, walk) {
    const { world } = state;
    state.script = writeScript(walk, state.killed, state.gold);
    clearParticles(world);
    world.camera.scroll.y = 0;
    world.bloom = GLOW.afterlife;
  },
};
