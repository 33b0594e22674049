import { removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { distance, type Point } from '../../../../core/geometry';
import { between, pick } from '../../../../core/random';
import { entitiesWith } from '../../../../engine/entities';
import { attach, spawnVisible } from '../../../../engine/world';
import { STEP_SECONDS } from '../../../game';
import { runsOut } from '../../../timers';
import { type Garden, type Popper, poppersOf, targetOf } from './garden';
import {
  BOMB,
  HITS_PER_LEVEL,
  FULL_SECONDS,
  levelOf,
  MOLE_REACH,
  paceOf,
  PHASE_SECONDS,
  SECONDS_PER_HIT,
} from './tuning';

/** Gaps vary by this share either way, and the count between bombs by this many pops. */
const GAP_SPREAD = 0.35;
const BOMB_SPREAD = 6;

export function stepRules(garden: Garden, { taps, pressed }: Input): void {
  // Strikes come first, so that they meet what the player saw.
  const keyed = garden.holes.filter(({ letter }) => pressed.includes(`Key${letter}`));
  for (const at of [...taps, ...keyed.map(targetOf)]) if (!garden.end) strike(garden, at);
  if (!garden.end) {
    drainClock(garden);
    if (runsOut(garden, 'nextPopIn')) sendPoppers(garden);
  }
  PopperSystem(garden);
}

function strike(garden: Garden, at: Point): void {
  garden.show.swing(at);
  const popper = poppersOf(garden).find(
    ({ hole, isBomb }) => distance(at, targetOf(hole)) <= (isBomb ? BOMB.reach : MOLE_REACH),
  );
  // A second tap on a dazed mole is neither a hit nor a miss.
  if (popper?.phase === 'struck') return;
  if (!popper || !isExposed(popper)) {
    garden.streak = 0;
    garden.show.miss(at);
    return;
  }
  enter(popper, 'struck');
  if (popper.isBomb) {
    garden.end = 'bomb';
    garden.show.blast(targetOf(popper.hole));
  } else {
    scoreHit(garden, popper);
  }
}

/** On its way down a mole can still be caught, but a bomb is already safe. */
function isExposed({ phase, isBomb }: Popper): boolean {
  return phase === 'up' || (phase === 'sinking' && !isBomb);
}

function scoreHit(garden: Garden, mole: Popper): void {
  garden.score++;
  garden.bestStreak = Math.max(garden.bestStreak, ++garden.streak);
  garden.secondsLeft = Math.min(FULL_SECONDS, garden.secondsLeft + SECONDS_PER_HIT);
  garden.show.hit(mole);
  if (garden.score % HITS_PER_LEVEL > 0) return;
  const newHole = garden.plots.at(garden.holes.length);
  if (newHole) garden.holes.push(newHole);
  garden.show.level(newHole);
}

function drainClock(garden: Garden): void {
  const before = Math.ceil(garden.secondsLeft);
  if (runsOut(garden, 'secondsLeft')) garden.end = 'time';
  else if (Math.ceil(garden.secondsLeft) < before) garden.show.second();
}

function sendPoppers(garden: Garden): void {
  const { random } = garden;
  const { gap, stay, pairChance } = paceOf(garden.score, garden.difficulty);
  const count = random() < pairChance ? 2 : 1;
  for (let made = 0; made < count; made++) spawnPopper(garden, stay);
  garden.nextPopIn = count * gap * between(random, 1 - GAP_SPREAD, 1 + GAP_SPREAD);
}

function spawnPopper(garden: Garden, stay: number): void {
  const { world, random } = garden;
  const taken = poppersOf(garden).map(({ hole }) => hole);
  const free = garden.holes.filter((hole) => !taken.includes(hole));
  if (free.length === 0) return;
  const rested = free.filter((hole) => hole.emptySeconds >= BOMB.waitSeconds);

  // Counting to each bomb, instead of rolling for it, rules out runs and droughts.
  const isBomb = garden.pops++ >= garden.nextBomb && rested.length > 0;
  if (isBomb)
    garden.nextBomb += BOMB.every + Math.round(between(random, -BOMB_SPREAD, BOMB_SPREAD));

  attach(world, spawnVisible(world, {}), garden.Popper, {
    hole: pick(random, isBomb ? rested : free),
    isBomb,
    breed: random(),
    level: levelOf(garden.score),
    stay: isBomb ? BOMB.seconds : stay,
    phase: 'rumbling',
    age: 0,
  });
}

function PopperSystem(garden: Garden): void {
  for (const hole of garden.holes) hole.emptySeconds += STEP_SECONDS;
  for (const entity of entitiesWith(garden.world, garden.Popper)) {
    const popper = garden.Popper[entity];
    popper.age += STEP_SECONDS;
    popper.hole.emptySeconds = 0;
    if (popper.age < secondsOfPhase(popper)) continue;
    if (popper.phase === 'rumbling' && !garden.end) {
      enter(popper, 'up');
      garden.show.pop(popper);
    } else if (popper.phase === 'up') {
      enter(popper, 'sinking');
    } else {
      if (popper.phase === 'sinking' && !popper.isBomb && !garden.end) {
        garden.streak = 0;
        garden.show.escape();
      }
      removeEntity(garden.world, entity);
    }
  }
}

function secondsOfPhase({ phase, stay, isBomb }: Popper): number {
  if (phase === 'up') return stay;
  // A blast stays in the picture, to show what ended the run.
  return phase === 'struck' && isBomb ? Infinity : PHASE_SECONDS[phase];
}

function enter(popper: Popper, phase: Popper['phase']): void {
  popper.phase = phase;
  popper.age = 0;
}
