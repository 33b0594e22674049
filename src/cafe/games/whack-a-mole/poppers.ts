import { removeEntity } from 'bitecs';
import { between, pick } from '../../../core/random';
import { entitiesWith, everyOne } from '../../../engine/entities';
import { attach, spawnVisible } from '../../../engine/world';
import { STEP_SECONDS } from '../../game';
import { showEscape, showPop } from './effects';
import { holesOf } from './holes';
import { MOLES } from './mole-drawings';
import type { Garden, Popper } from './state';
import {
  BOMB_SECONDS,
  BOMB_WAIT_SECONDS,
  DAZED_SECONDS,
  levelOf,
  paceOf,
  POPS_PER_BOMB,
  RUMBLE_SECONDS,
  SINK_SECONDS,
} from './tuning';

/** Gaps vary by this share either way, and the count between bombs by this many pops. */
const GAP_SPREAD = 0.35;
const BOMB_SPREAD = 6;

export function poppersOf(garden: Garden): Popper[] {
  return everyOne(garden.world, garden.Popper);
}

export function enter(popper: Popper, phase: Popper['phase']): void {
  popper.phase = phase;
  popper.age = 0;
}

export function SpawnSystem(garden: Garden): void {
  garden.nextPopIn -= STEP_SECONDS;
  if (garden.nextPopIn > 0) return;
  const { random } = garden;
  const { gap, stay, pairChance } = paceOf(garden.score, garden.difficulty);
  const count = random() < pairChance ? 2 : 1;
  for (let made = 0; made < count; made++) spawnPopper(garden, stay);
  garden.nextPopIn = count * gap * between(random, 1 - GAP_SPREAD, 1 + GAP_SPREAD);
}

export function PopperSystem(garden: Garden): void {
  for (const hole of holesOf(garden)) hole.emptySeconds += STEP_SECONDS;
  for (const entity of entitiesWith(garden.world, garden.Popper)) {
    const popper = garden.Popper[entity];
    popper.age += STEP_SECONDS;
    popper.hole.emptySeconds = 0;
    if (popper.age < secondsOfPhase(popper)) continue;
    if (popper.phase === 'rumbling' && !garden.end) {
      enter(popper, 'up');
      showPop(garden, popper);
    } else if (popper.phase === 'up') {
      enter(popper, 'sinking');
    } else {
      if (popper.phase === 'sinking' && !popper.isBomb && !garden.end) {
        garden.streak = 0;
        showEscape(garden);
      }
      removeEntity(garden.world, entity);
    }
  }
}

function secondsOfPhase({ phase, stay, isBomb }: Popper): number {
  // A blast stays in the picture, to show what ended the run.
  const struck = isBomb ? Infinity : DAZED_SECONDS;
  return { rumbling: RUMBLE_SECONDS, up: stay, sinking: SINK_SECONDS, struck }[phase];
}

function spawnPopper(garden: Garden, stay: number): void {
  const { world, random } = garden;
  const taken = poppersOf(garden).map(({ hole }) => hole);
  const free = holesOf(garden).filter((hole) => !taken.includes(hole));
  if (free.length === 0) return;
  const rested = free.filter((hole) => hole.emptySeconds >= BOMB_WAIT_SECONDS);

  // Counting to each bomb, instead of rolling for it, rules out runs and droughts.
  const isBomb = garden.pops++ >= garden.nextBomb && rested.length > 0;
  if (isBomb)
    garden.nextBomb += POPS_PER_BOMB + Math.round(between(random, -BOMB_SPREAD, BOMB_SPREAD));

  const costumes = Math.min(MOLES.length, levelOf(garden.score) + 1);
  attach(world, spawnVisible(world, { shape: 'sprite' }), garden.Popper, {
    hole: pick(random, isBomb ? rested : free),
    isBomb,
    costume: Math.floor(random() * costumes),
    stay: isBomb ? BOMB_SECONDS : stay,
    phase: 'rumbling',
    age: 0,
  });
}
