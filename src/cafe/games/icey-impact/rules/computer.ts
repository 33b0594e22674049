import { distance, limited, type Point, rotated } from '../../../../core/geometry';
import { between, createRandom } from '../../../../core/random';
import { type Ball, speedOf } from '../../../../engine/ball';
import { timeOfImpact } from '../../../../engine/elastic';
import { type Computer, rivalOf } from '../../../duel';
import { type Difficulty, type Side, STEP_SECONDS } from '../../../game';
import { type Coin, type Disc, footing, type IceyImpact, soundIce } from './state';
import { STRENGTHS } from './tuning';

/** What the computer believes that it sees. */
interface Observation {
  readonly self: Ball;
  readonly rival: Ball;
  readonly ice: Disc;
  readonly coin: Coin | null;
}

/** Its frame of mind for the next second or so. */
interface Tactic {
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

/** How long it sticks with one tactic, and with one slip of the thumb. */
const TACTIC_SECONDS = [0.6, 1.4] as const;
const STEPS_PER_LOOK = 3;
const AT_REST: Point = { x: 0, y: 0 };

/** It acts on what it saw a moment ago, with a thumb that is never quite true. */
export function createComputer(side: Side, level: Difficulty, seed: number): Computer<IceyImpact> {
  const strength = STRENGTHS[level];
  const random = createRandom(seed * 2 + side + 0x1ce);
  const looksLate = Math.round(strength.lag / STEP_SECONDS / STEPS_PER_LOOK);
  const observations: Observation[] = [];
  let stick = AT_REST;
  let steps = 0;
  let tactic = drawTactic();

  function drawTactic(): Tactic {
    return {
      until: between(random, ...TACTIC_SECONDS),
      slip: between(random, -1, 1) * strength.wobble,
      misjudged: between(random, -1, 1) * strength.misjudging,
      dawdling: random() < strength.dawdling,
      wary: random() > ((steps * STEP_SECONDS) / strength.warmUp) ** 2,
      cunning: random() < strength.cunning,
      vigour: strength.vigour,
    };
  }

  function observe(match: IceyImpact): Observation {
    const { coin } = match;
    const rival = foresee(match.balls[rivalOf(side)], strength.lag);
    const self = foresee(match.balls[side], strength.lag, stick, match.ice.push);
    return { self, rival, ice: { ...soundIce(match.rink) }, coin: coin && { ...coin } };
  }

  return (match) => {
    if (match.phase !== 'sliding') {
      observations.length = 0;
      stick = AT_REST;
    } else if (steps++ % STEPS_PER_LOOK === 0) {
      tactic.until -= STEP_SECONDS * STEPS_PER_LOOK;
      if (tactic.until <= 0) tactic = drawTactic();
      observations.push(observe(match));
      const seen = observations.length > looksLate ? observations.shift() : undefined;
      if (seen) stick = rotated(limited(chooseStick(seen, tactic), 1), tactic.slip);
    }
    return stick;
  };
}

/** Where a snowball should be after `seconds`, if nothing hits it. */
function foresee(ball: Ball, seconds: number, stick = AT_REST, push = 0): Ball {
  const { radius, velocity } = ball;
  const gain = push * seconds * 0.5;
  return {
    ...ahead(ball, seconds),
    radius,
    velocity: { x: velocity.x + stick.x * gain, y: velocity.y + stick.y * gain },
  };
}

function chooseStick(seen: Observation, tactic: Tactic): Point {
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
