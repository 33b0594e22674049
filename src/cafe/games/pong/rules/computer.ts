import { clamp } from '../../../../core/geometry';
import { bellCurve, createRandom, scramble } from '../../../../core/random';
import { courseAt, speedOf } from '../../../../engine/ball';
import { CENTRE, type Computer, rivalOf } from '../../../duel';
import type { Difficulty, Side } from '../../../game';
import { runsOut } from '../../../timers';
import { landingAt, strikeLevelOf } from './flight';
import { type Pong, reachOf } from './state';
import { PADDLE, ROOF } from './tuning';

interface Strength {
  /** Seconds before it answers a shot. */
  readonly reaction: number;
  /** How far it typically misjudges a ball, for each 100 units a second of the ball's speed. */
  readonly misjudgement: number;
  /** How far it tilts its stick, at most. */
  readonly effort: number;
  /** How far towards a tip it takes the ball, to send it away from its rival. */
  readonly aim: number;
}

const STRENGTHS: Readonly<Record<Difficulty, Strength>> = {
  easy: { reaction: 0.4, misjudgement: 12, effort: 0.42, aim: 0 },
  medium: { reaction: 0.27, misjudgement: 6, effort: 0.7, aim: 0 },
  hard: { reaction: 0.17, misjudgement: 2.9, effort: 1, aim: 0.45 },
};
/** A ball that will come off a wall is misjudged this many times as much. */
const BANK_SHOT_DOUBT = 1.35;
/** It lets up on the stick within this distance of where it wants to be. */
const EASING_DISTANCE = 22;

export function createComputer(side: Side, strength: Difficulty, seed: number): Computer<Pong> {
  const { reaction, misjudgement, effort, aim } = STRENGTHS[strength];
  const random = createRandom(scramble(seed) + side + 1);
  let wasDue = false;
  const timers = { notice: 0 };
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
    if (isDue !== wasDue) timers.notice = reaction;
    if (isDue && !wasDue) error = misjudge(play);
    wasDue = isDue;
    if (runsOut(timers, 'notice')) wanted = isDue ? standFor(play) : CENTRE.x;
    const tilt = (wanted - play.players[side].paddle.x) / EASING_DISTANCE;
    return { x: clamp(tilt, -effort, effort), y: 0 };
  };
}
