import type { Mood } from '../../../../art/cat';
import { approach, type Point } from '../../../../core/geometry';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { everyOne } from '../../../../engine/entities';
import { extendTrail } from '../../../../engine/trail';
import { STEP_SECONDS } from '../../../game';
import { landingOf } from '../rules/flight';
import { LEVELS } from '../rules/levels';
import { type Climb, climbLeftOf, type Show } from '../rules/state';

const CAT = { size: 58, below: 46, followRate: 16, mostLag: 16 } as const;
const RUSH = { usual: 26, climbing: 620, rate: 3 } as const;
const TRAIL_LENGTH = 13;
/** The cat takes fright at a ball this low that is going to miss. */
const FRIGHT_HEIGHT = 130;
/** How far the scenery sinks from one level to the next. */
export const ASCENT = 380;

export interface Scene extends Climb {
  readonly cat: CatActor;
  readonly trail: Point[];
  /** How far the sky has rolled by, and how much of an ascent is left: points, to be blended. */
  readonly travel: Point;
  readonly ascent: Point;
  /** How fast the sky rolls. */
  rush: number;
  /** The share of the level's goal that the landmarks have sunk by. */
  progress: number;
  /** How brightly the moon greets the star, from 0 to 1. */
  welcome: number;
  /** How deep the last catch has dented the cloud, from 0 to 1, and where along it. */
  dent: number;
  dentAt: number;
}

export function createScene(state: Omit<Climb, 'show'>, show: Show<Scene>): Scene {
  const cat = createCatActor(state.world, 'comet', 'calm');
  const sky = { travel: { x: 0, y: 0 }, ascent: { x: 0, y: 0 }, rush: 0, progress: 0, welcome: 0 };
  const scene = { ...state, ...sky, show, cat, trail: [], dent: 0, dentAt: 0 };
  hangCat(scene, Infinity);
  return scene;
}

/** Hangs the cat under the cloud, where it swings behind as the cloud moves. */
function hangCat({ cat, paddle }: Scene, rate: number = CAT.followRate): void {
  const lag = approach(cat.x - paddle.x, 0, rate, STEP_SECONDS);
  const swing = Math.tanh(lag / CAT.mostLag);
  cat.x = paddle.x + swing * CAT.mostLag;
  cat.y = paddle.y + CAT.below;
  cat.size = CAT.size;
  cat.angle = -swing * 0.25;
}

export function animate(state: Scene): void {
  const { world, ball, phase } = state;
  const rush = phase === 'climbing' ? RUSH.climbing : RUSH.usual;
  state.rush = world.calm ? 0 : approach(state.rush, rush, RUSH.rate, STEP_SECONDS);
  state.travel.y += state.rush * STEP_SECONDS;
  state.ascent.y = climbLeftOf(state) * ASCENT;
  const progress = state.bumped / LEVELS[state.level].goal;
  state.progress = phase === 'climbing' ? 0 : approach(state.progress, progress, 2, STEP_SECONDS);
  const home = phase === 'won' || (phase === 'cheering' && state.level === LEVELS.length - 1);
  state.welcome = approach(state.welcome, Number(home), 1.6, STEP_SECONDS);
  state.dent = approach(state.dent, 0, 9, STEP_SECONDS);

  if (phase === 'flying' || phase === 'cheering') extendTrail(state.trail, ball, TRAIL_LENGTH);
  else state.trail.length = 0;

  hangCat(state);
  state.cat.mood = moodFor(state);
  animateCat(world, state.cat, ball);
}

function moodFor({ phase, ball, paddle }: Scene): Mood {
  if (phase === 'lost') return 'crying';
  if (phase === 'cheering' || phase === 'climbing' || phase === 'won') return 'joy';
  const falling = phase === 'flying' && ball.velocity.y > 0 && ball.y > paddle.y - FRIGHT_HEIGHT;
  const wide = falling && Math.abs(landingOf(ball) - paddle.x) > paddle.width / 2 + paddle.radius;
  return wide ? 'shocked' : 'calm';
}

export function movers(state: Scene): Point[] {
  const { world, ball, paddle, cat, travel, ascent, trail, Obstacle } = state;
  return [ball, paddle, cat, travel, ascent, ...trail, ...everyOne(world, Obstacle)];
}
