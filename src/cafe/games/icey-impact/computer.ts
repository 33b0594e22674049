import { limited, type Point } from '../../../core/geometry';
import { between, createRandom } from '../../../core/random';
import type { Ball } from '../../../engine/ball';
import { type Computer, rivalOf } from '../../duel';
import { type Difficulty, type Side, STEP_SECONDS } from '../../game';
import { soundIce } from './rink';
import { coinOf, type IceyImpact } from './state';
import { chooseStick, type Observation, type Tactic } from './tactics';
import { STRENGTHS } from './tuning';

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
    const coin = coinOf(match);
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
      if (seen) stick = turned(limited(chooseStick(seen, tactic), 1), tactic.slip);
    }
    return stick;
  };
}

/** Where a snowball should be after `seconds`, if nothing hits it. */
function foresee(ball: Ball, seconds: number, stick = AT_REST, push = 0): Ball {
  const { x, y, radius, velocity } = ball;
  const gain = push * seconds * 0.5;
  return {
    x: x + velocity.x * seconds,
    y: y + velocity.y * seconds,
    radius,
    velocity: { x: velocity.x + stick.x * gain, y: velocity.y + stick.y * gain },
  };
}

function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
