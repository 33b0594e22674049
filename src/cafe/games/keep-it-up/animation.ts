import type { Mood } from '../../../art/cat';
import { approach } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { extendTrail } from '../../../engine/trail';
import { STEP_SECONDS } from '../../game';
import { landingOf } from './flight';
import { LEVELS } from './levels';
import type { Climb } from './state';

const CAT = { size: 58, below: 46, followRate: 16, mostLag: 16 } as const;
const RUSH = { usual: 26, climbing: 620, rate: 3 } as const;
const TRAIL_LENGTH = 13;
/** The cat takes fright at a ball this low that is going to miss. */
const FRIGHT_HEIGHT = 130;

/** Hangs the cat under the cloud, where it swings behind as the cloud moves. */
export function hangCat({ scene: { cat }, paddle }: Climb, rate: number = CAT.followRate): void {
  const lag = approach(cat.x - paddle.x, 0, rate, STEP_SECONDS);
  const swing = Math.tanh(lag / CAT.mostLag);
  cat.x = paddle.x + swing * CAT.mostLag;
  cat.y = paddle.y + CAT.below;
  cat.size = CAT.size;
  cat.angle = -swing * 0.25;
}

export function animate(state: Climb): void {
  const { world, scene, ball, phase } = state;
  const rush = phase === 'climbing' ? RUSH.climbing : RUSH.usual;
  scene.rush = world.calm ? 0 : approach(scene.rush, rush, RUSH.rate, STEP_SECONDS);
  scene.travel += scene.rush * STEP_SECONDS;
  const progress = state.bumped / LEVELS[state.level].goal;
  scene.progress = phase === 'climbing' ? 0 : approach(scene.progress, progress, 2, STEP_SECONDS);
  const home = phase === 'won' || (phase === 'cheering' && state.level === LEVELS.length - 1);
  scene.welcome = approach(scene.welcome, Number(home), 1.6, STEP_SECONDS);
  scene.dent = approach(scene.dent, 0, 9, STEP_SECONDS);

  if (phase === 'flying' || phase === 'cheering') extendTrail(scene.trail, ball, TRAIL_LENGTH);
  else scene.trail.length = 0;

  hangCat(state);
  scene.cat.mood = moodFor(state);
  animateCat(world, scene.cat, ball);
}

function moodFor({ phase, ball, paddle }: Climb): Mood {
  if (phase === 'lost') return 'crying';
  if (phase === 'cheering' || phase === 'climbing' || phase === 'won') return 'joy';
  const falling = phase === 'flying' && ball.velocity.y > 0 && ball.y > paddle.y - FRIGHT_HEIGHT;
  const wide = falling && Math.abs(landingOf(ball) - paddle.x) > paddle.width / 2 + paddle.radius;
  return wide ? 'shocked' : 'calm';
}
