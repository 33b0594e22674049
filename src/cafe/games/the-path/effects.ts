import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { between } from '../../../core/random';
import { FLASH } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { announce } from '../../announce';
import { FIELD } from '../../game';
import { soundAt } from '../../sound-at';
import type { Creature, Story } from './state';
import { type Kind, NATURES } from './tuning';
import { WORDS } from './words';

const RED: Color = 0xff3d5e;
const CLAY: Color = 0xc27c4a;
const GRIT: Color = 0xb9b2d8;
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

function chips({ world }: Story, { x, y }: Point, color: Color, count: number, speed = 220): void {
  burst(world, CHIP, { x, y, color, count, speed, size: 6 });
}

export function showAlert(state: Story, creature: Creature): void {
  const cry = CRIES[creature.kind];
  if (cry) announce(state.world, cry, creature, RED);
  soundAt(state.world, 'refuse', creature);
}

export function showBlow(state: Story, creature: Creature): void {
  chips(state, creature, WHITE, 9);
  shake(state.world, 0.35);
  soundAt(state.world, 'bonk', creature, 2 * (NATURES[creature.kind].health - creature.health));
}

export function showKill(state: Story, creature: Creature): void {
  const { world, killed } = state;
  emit(world, FLASH, { x: creature.x, y: creature.y, color: GOLD, size: 130 });
  chips(state, creature, GOLD, 26, 380);
  announce(state.world, WORDS.cheers[killed.length - 1], creature, GOLD);
  shake(world, 0.3);
  soundAt(world, 'levelUp', creature);
}

export function showHurt(state: Story): void {
  chips(state, state.hero, RED, 12);
  shake(state.world, 0.6);
  soundAt(state.world, 'hurt', state.hero);
}

export function showShards(state: Story, at: Point): void {
  chips(state, at, CLAY, 12);
  shake(state.world, 0.2);
  soundAt(state.world, 'bonk', at);
}

export function showChest(state: Story, at: Point, holdsKey: boolean): void {
  chips(state, at, GOLD, 14);
  announce(state.world, holdsKey ? WORDS.key : WORDS.treasure, at, WHITE);
  soundAt(state.world, 'levelUp', at);
}

export function showGate(state: Story, at: Point): void {
  chips(state, at, GRIT, 16);
  shake(state.world, 0.3);
  soundAt(state.world, 'door', at);
}

export function showLock(state: Story): void {
  announce(state.world, WORDS.locked, { x: state.hero.x, y: state.hero.y + 70 }, WHITE);
  soundAt(state.world, 'refuse', state.hero);
}

function trickle({ world }: Story, x: number, y: number): void {
  emit(world, TRICKLE, { x, y, color: GRIT, size: 2.5 });
}

/** The ceiling is on its way from the start, and sheds more in each room. */
export function showDust(state: Story): void {
  const { random, camera } = state.world;
  if (random() < 0.02 * (state.room + 1))
    trickle(state, random() * FIELD.width, camera.scroll.y + random() * FIELD.height);
}

export function showRumble(state: Story, seconds: number): void {
  const { world, hero } = state;
  if (seconds === 0) soundAt(world, 'refuse', hero);
  shake(world, 0.034);
  trickle(state, hero.x + between(world.random, -30, 30), hero.y - between(world.random, 40, 130));
}

export function showLanding(state: Story): void {
  chips(state, state.hero, GRIT, 40, 420);
  shake(state.world, 1);
  soundAt(state.world, 'blast', state.hero);
}
