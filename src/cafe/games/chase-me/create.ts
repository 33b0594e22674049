import { createRandom } from '../../../core/random';
import { createGameWorld } from '../../../engine/world';
import type { Options } from '../../game';
import { createDress } from './animation';
import { callVacuums } from './arrivals';
import type { Kitchen } from './state';
import { CAT, CHALLENGES } from './tuning';

export function createKitchen(seed: number, { difficulty, dials }: Options): Kitchen {
  const world = createGameWorld(seed);
  const challenge = CHALLENGES[difficulty];
  const kitchen: Kitchen = {
    world,
    random: createRandom(seed),
    challenge,
    levels: dials.levels,
    firstPursuers: dials.pursuers,
    Vacuum: [],
    cat: {
      ...CAT.start,
      radius: CAT.radius,
      velocity: { x: 0, y: 0 },
      aim: { ...CAT.start },
      course: { x: 0, y: 0 },
      bend: 0,
      mercy: 0,
    },
    dress: createDress(world),
    steps: 0,
    stepsAfter: 0,
    level: 1,
    lives: challenge.lives,
    spotless: true,
    dodges: 0,
    streak: 0,
    streakLeft: 0,
  };
  callVacuums(kitchen);
  return kitchen;
}
