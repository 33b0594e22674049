import type { Input } from '../../../core/arcade-input';
import { between, createRandom } from '../../../core/random';
import { createCatActor } from '../../../engine/cat-actor';
import { createGameWorld } from '../../../engine/world';
import { FIGURES } from '../../figures';
import { type CafeGame, type Difficulty, FIELD, type Status } from '../../game';
import { COLORS } from './colors';
import { HammerSystem, spawnHammer } from './hammer';
import { digHole } from './holes';
import { paint } from './paint';
import { PopperSystem, SpawnSystem } from './poppers';
import { OPENING_SECONDS, PoseSystem } from './poses';
import { ClockSystem, StrikeSystem } from './rules';
import { scatterPlots } from './scatter';
import type { Garden } from './state';
import { TUNE } from './tune';
import {
  FIRST_HOLES,
  FULL_SECONDS,
  HURRY_SECONDS,
  levelOf,
  POPS_PER_BOMB,
  SAFE_POPS,
} from './tuning';
import { WORDS } from './words';

const CAT_SEAT = { x: FIELD.width / 2, y: 76, size: 132 };

function create(seed: number, { difficulty }: { readonly difficulty: Difficulty }): Garden {
  const world = createGameWorld(seed);
  const random = createRandom(seed);
  const garden: Garden = {
    world,
    difficulty,
    random,
    plots: scatterPlots(random),
    Hole: [],
    Popper: [],
    Swing: [],
    hammer: spawnHammer(world),
    aim: { x: FIELD.width / 2, y: FIELD.height / 2 },
    device: 'keys',
    cat: { ...createCatActor(world, 'mochi', 'calm'), ...CAT_SEAT },
    shout: { text: null, left: 0 },
    score: 0,
    streak: 0,
    bestStreak: 0,
    secondsLeft: FULL_SECONDS,
    nextPopIn: 0,
    pops: 0,
    nextBomb: Math.floor(between(random, SAFE_POPS, POPS_PER_BOMB)),
    end: null,
  };
  for (let dug = 0; dug < FIRST_HOLES; dug++) digHole(garden, OPENING_SECONDS);
  // The garden is on show through the countdown, before any step.
  HammerSystem(garden);
  PoseSystem(garden);
  return garden;
}

function step(garden: Garden, input: Input): void {
  // Strikes come first, so that they meet what the player saw.
  if (!garden.end) StrikeSystem(garden, input);
  if (!garden.end) {
    ClockSystem(garden);
    SpawnSystem(garden);
  }
  PopperSystem(garden);
  HammerSystem(garden);
  PoseSystem(garden);
}

function status({ end, score, secondsLeft, bestStreak }: Garden): Status {
  const cause = end === 'bomb' ? WORDS.blownUp : WORDS.timeUp;
  return {
    outcome: end ? 'lost' : 'playing',
    score,
    gauges: [
      { label: WORDS.gauges.score, text: score },
      {
        label: WORDS.gauges.time,
        text: FIGURES.seconds(Math.ceil(secondsLeft)),
        share: secondsLeft / FULL_SECONDS,
        color: secondsLeft > HURRY_SECONDS ? COLORS.leaf : COLORS.amber,
      },
      { label: WORDS.gauges.level, text: levelOf(score) },
    ],
    ending: end ? cause(bestStreak) : undefined,
  };
}

const game: CafeGame<Garden> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create,
  step,
  paint,
  status,
};

export default game;
