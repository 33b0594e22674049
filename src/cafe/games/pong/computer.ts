import { clamp } from '../../../core/geometry';
import { bellCurve, createRandom, scramble } from '../../../core/random';
import { courseAt, speedOf } from '../../../engine/ball';
import { type Computer, rivalOf } from '../../duel';
import { type Difficulty, type Side, STEP_SECONDS } from '../../game';
import { landingAt, strikeLevelOf } from './flight';
import { reachOf } from './paddles';
import type { Pong } from './state';
import { BANK_SHOT_DOUBT, CENTRE, PADDLE, ROOF, STRENGTHS } from './tuning';

/** It lets up on the stick within this distance of where it wants to be. */
const EASING_DISTANCE = 22;

export function createComputer(side: Side, strength: Difficulty, seed: number): Computer<Pong> {
  const { reaction, misjudgement, effort, aim } = STRENGTHS[strength];
  const random = createRandom(scramble(seed) + side + 1);
  let wasDue = false;
  let noticesIn = 0;
  let error = 0;
  let wanted: number = CENTRE.x;

  function misjudge({ ball, players }: Pong): number {
    const course = courseAt(ball, strikeLevelOf(players[side]));
    const doubt = course < ROOF.left || course > ROOF.right ? BANK_SHOT_DOUBT : 1;
    return (bellCurve(random) * misjudgement * doubt * speedOf(ball)) / 100;
  }

  /** Its guess is twice as far out while the ball is a whole roof away. */
  function standFor({ ball, players }: Pong): number {
    const { paddle } = players[side];
    const away = Math.abs(ball.y - paddle.y) / (2 * PADDLE.fromCentre);
    const openSide = players[rivalOf(side)].paddle.x < CENTRE.x ? 1 : -1;
    const guess = landingAt(ball, strikeLevelOf(players[side])) + error * (1 + away);
    return guess - openSide * aim * reachOf(paddle);
  }

  return (play) => {
    const isDue = play.phase !== 'cheer' && play.receiver === side;
    if (isDue !== wasDue) noticesIn = reaction;
    if (isDue && !wasDue) error = misjudge(play);
    wasDue = isDue;
    noticesIn -= STEP_SECONDS;
    if (noticesIn <= 0) wanted = isDue ? standFor(play) : CENTRE.x;
    const tilt = (wanted - play.players[side].paddle.x) / EASING_DISTANCE;
    return { x: clamp(tilt, -effort, effort), y: 0 };
  };
}
