import type { Mood } from '../../../art/cat';
import { speedOf } from '../../../engine/ball';
import { animateCat } from '../../../engine/cat-actor';
import { EMBER } from '../../../engine/particle-styles';
import { burst } from '../../../engine/particles';
import { extendTrail } from '../../../engine/trail';
import { rivalOf } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { COLORS } from './colors';
import { showSave } from './effects';
import { footing } from './rink';
import { coinOf, type IceyImpact, type Snowball } from './state';
import { RINK } from './tuning';

const TRAIL_STEPS = 16;
const SPRAY_CHANCE = 0.5;
const CHARGING_SPEED = 170;
/** Nearer the edge than this is a scare, and further in than this is a save. */
const SCARE = { from: 7, until: 34 } as const;

/** All that moves only for the eye. */
export function animate(match: IceyImpact): void {
  const { world, balls, crowd } = match;
  const coin = coinOf(match);
  for (const ball of balls) {
    const { face, velocity } = ball;
    face.x = ball.x;
    face.y = ball.y;
    face.mood = moodFor(match, ball);
    if (match.phase !== 'sliding') face.reactionLeft = 0;
    else skid(match, ball);
    animateCat(world, face, coin ?? balls[rivalOf(ball.side)]);
    extendTrail(ball.trail, ball, TRAIL_STEPS);
    ball.roll += ((velocity.x + velocity.y / 2) * STEP_SECONDS) / ball.radius;
  }
  crowd.forEach((cat, index) => animateCat(world, cat, balls[index % 2]));
}

function moodFor({ phase, winner, rink }: IceyImpact, ball: Snowball): Mood {
  if (ball.fallen || winner === rivalOf(ball.side)) return 'crying';
  if (phase === 'splash' || phase === 'over') return 'joy';
  if (footing(rink, ball) < RINK.frost) return 'shocked';
  return speedOf(ball) > CHARGING_SPEED ? 'grumpy' : 'calm';
}

function skid(match: IceyImpact, ball: Snowball): void {
  const { x, y, velocity, stick } = ball;
  const room = footing(match.rink, ball);
  if (room < SCARE.from) ball.teetering = true;
  if (ball.teetering && room > SCARE.until) {
    ball.teetering = false;
    showSave(match, ball);
  }
  const braking = velocity.x * stick.x + velocity.y * stick.y < -CHARGING_SPEED / 3;
  if (braking && match.world.random() < SPRAY_CHANCE)
    burst(match.world, EMBER, { x, y, color: COLORS.frost, size: 10, count: 1, speed: 190 });
}
