import { distance, limited, type Point } from '../../../core/geometry';
import { type Ball, speedOf } from '../../../engine/ball';
import { timeOfImpact } from '../../../engine/elastic';
import { footing } from './rink';
import type { Coin, Disc } from './state';

/** What the computer believes that it sees. */
export interface Observation {
  readonly self: Ball;
  readonly rival: Ball;
  readonly ice: Disc;
  readonly coin: Coin | null;
}

/** Its frame of mind for the next second or so. */
export interface Tactic {
  until: number;
  readonly slip: number;
  readonly misjudged: number;
  readonly dawdling: boolean;
  /** It holds the middle, and only hits back. */
  readonly wary: boolean;
  readonly cunning: boolean;
  readonly vigour: number;
}

/** The rate of slowing on which it counts, and the room that it likes to have left after. */
const BRAKING = 480;
const SAFETY = 16;
/** Speed wanted for each unit of the way to go, and the error in speed that earns a full stick. */
const HURRY = 2.6;
const FULL_STICK_SPEED = 110;
const DAWDLING_PUSH = 0.5;
const CHARGE_SPEED = 300;
/** Closer than this and slower than this, a charge would only be a shove. */
const CLINCH = { gap: 62, speed: 70 } as const;
const THREAT = { seconds: 0.1, speed: 40 } as const;
const SIDESTEP = { seconds: 0.55, speed: 120 } as const;
/** It goes for a coin this many seconds before the landing. */
const COIN_LEAD_SECONDS = 1.1;

export function chooseStick(seen: Observation, tactic: Tactic): Point {
  const { self, rival, ice, coin } = seen;
  const stop = ahead(self, speedOf(self) / BRAKING / 2);
  if (footing(ice, stop) + tactic.misjudged < SAFETY) return steer(self, ice, CHARGE_SPEED);
  if (tactic.dawdling) return scaled(steer(self, ice), DAWDLING_PUSH);

  if (coin) {
    const beaten = distance(rival, coin) < distance(self, coin);
    if (beaten && tactic.cunning) return charge(seen, tactic);
    if (coin.airborne < COIN_LEAD_SECONDS || !tactic.cunning) return steer(self, coin);
  }
  if (tactic.cunning && isCharged(seen)) return sidestep(seen);
  if (tactic.wary) return isThreatened(seen) ? steer(self, rival, CHARGE_SPEED) : steer(self, ice);
  const clinched = distance(self, rival) < CLINCH.gap && speedOf(self) < CLINCH.speed;
  if (!clinched) return charge(seen, tactic);
  return footing(ice, self) > footing(ice, rival) ? charge(seen, tactic) : sidestep(seen);
}

function charge({ self, rival }: Observation, { vigour }: Tactic): Point {
  const target = ahead(rival, distance(self, rival) / CHARGE_SPEED / 2);
  return scaled(steer(self, target, CHARGE_SPEED), vigour);
}

function isThreatened({ self, rival }: Observation): boolean {
  const closing = distance(self, rival) - distance(self, ahead(rival, THREAT.seconds));
  return closing > THREAT.speed * THREAT.seconds;
}

function isCharged({ self, rival }: Observation): boolean {
  const outpaced = speedOf(rival) > Math.max(SIDESTEP.speed, speedOf(self));
  return outpaced && timeOfImpact(self, rival) < SIDESTEP.seconds;
}

/** Square to the rival, on the side with more ice. */
function sidestep({ self, rival, ice }: Observation): Point {
  const square = { x: rival.y - self.y, y: self.x - rival.x };
  const inward = square.x * (ice.x - self.x) + square.y * (ice.y - self.y) >= 0;
  return scaled(square, inward ? 1 : -1);
}

/** Unless given a speed, it slows so as to stop there. */
function steer(self: Ball, to: Point, speed = distance(self, to) * HURRY): Point {
  const pace = speed / Math.max(1, distance(self, to));
  const x = ((to.x - self.x) * pace - self.velocity.x) / FULL_STICK_SPEED;
  const y = ((to.y - self.y) * pace - self.velocity.y) / FULL_STICK_SPEED;
  return limited({ x, y }, 1);
}

function ahead({ x, y, velocity }: Ball, seconds: number): Point {
  return { x: x + velocity.x * seconds, y: y + velocity.y * seconds };
}

function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}
