import type { Input } from '../../../../core/arcade-input';
import { approach, distance, type Point } from '../../../../core/geometry';
import { type Impact, slideBoth } from '../../../../engine/elastic';
import { type Pair, rivalOf, SIDES } from '../../../duel';
import { FAR, NEAR, STEP_SECONDS } from '../../../game';
import { countDown } from '../../../timers';
import { playCoin, thaw } from './rink';
import {
  createRink,
  createSnowballs,
  footing,
  type IceyImpact,
  type Phase,
  type Snowball,
} from './state';
import { DAZE, PAUSE, RECOIL_SECONDS, RINK, SNOWBALL, TO_WIN } from './tuning';

/** How far from the edge a snowball comes to rest once play has stopped. */
const REST = { afloat: 13, ashore: 45, pull: 4, rate: 14 } as const;

export function stepRules(match: IceyImpact, inputs: Pair<Input>): void {
  match.seconds += STEP_SECONDS;
  const { phase, seconds } = match;
  if (phase === 'sliding') play(match, inputs);
  else if (phase !== 'ready') coast(match);

  if (phase === 'splash' && seconds >= PAUSE.splashSeconds) beginRound(match);
  if (phase === 'ready' && seconds >= PAUSE.readySeconds) {
    enter(match, 'sliding');
    match.show?.go();
  }
}

function play(match: IceyImpact, inputs: Pair<Input>): void {
  slideSnowballs(match, inputs);
  thaw(match);
  const fallers = match.balls.filter((ball) => footing(match.rink, ball) < -SNOWBALL.overhang);
  // A step has a fall or a coin but never both, so it cannot make two winners.
  if (fallers.length > 0) endRound(match, fallers);
  else playCoin(match);

  const { scores } = match;
  const winner = SIDES.find(
    (side) => Math.max(scores[side].knockOuts, scores[side].coins) >= TO_WIN,
  );
  if (winner === undefined) return;
  match.winner = winner;
  enter(match, 'over');
  match.show?.win(match.balls[winner]);
}

/** When both fall together, the scores stay as they are. */
function endRound(match: IceyImpact, fallers: readonly Snowball[]): void {
  enter(match, 'splash');
  match.coin = null;
  for (const ball of fallers) {
    ball.fallen = true;
    match.show?.splash(ball);
  }
  if (fallers.length > 1) return;

  const [faller] = fallers;
  match.scores[rivalOf(faller.side)].knockOuts++;
  if (match.scores[faller.side].coins === 0) return;
  match.scores[faller.side].coins--;
  match.show?.coinDropped(faller);
}

function beginRound(match: IceyImpact): void {
  match.round++;
  match.balls = createSnowballs();
  match.rink = createRink();
  enter(match, 'ready');
  match.show?.roundBegun();
}

function enter(match: IceyImpact, phase: Phase): void {
  match.phase = phase;
  match.seconds = 0;
}

function slideSnowballs(match: IceyImpact, inputs: Pair<Input>): void {
  const { balls } = match;
  for (const ball of balls) {
    ball.stick = inputs[ball.side].stick;
    push(match, ball);
  }
  const impact = slideBoth(balls[NEAR], balls[FAR], STEP_SECONDS);
  if (!impact) return;
  for (const ball of balls) ball.recoil = RECOIL_SECONDS;
  daze(balls, impact);
  match.show?.impact(impact);
}

function push({ ice, rink, balls }: IceyImpact, ball: Snowball): void {
  const { velocity } = ball;
  const stick = ball.recoil > 0 ? stickClearOf(ball, balls[rivalOf(ball.side)]) : ball.stick;
  const leaving = velocity.x * (ball.x - rink.x) + velocity.y * (ball.y - rink.y) > 0;
  const frosted = leaving && footing(rink, ball) < RINK.frost;
  const kept = Math.exp(-(ice.drag + (frosted ? RINK.frostDrag : 0)) * STEP_SECONDS);
  const gain = ice.push * (ball.dazed > 0 ? DAZE.push : 1) * STEP_SECONDS;
  velocity.x = velocity.x * kept + stick.x * gain;
  velocity.y = velocity.y * kept + stick.y * gain;
  countDown(ball, 'dazed', 'recoil');
}

/** Its stick, less whatever part points at the rival. */
function stickClearOf({ x, y, stick }: Snowball, rival: Point): Point {
  const [across, down] = [rival.x - x, rival.y - y];
  const lean = Math.max(0, stick.x * across + stick.y * down) / (across ** 2 + down ** 2);
  return { x: stick.x - lean * across, y: stick.y - lean * down };
}

function daze(balls: Pair<Snowball>, { charges }: Impact): void {
  const lead = charges[NEAR] - charges[FAR];
  const force = Math.min(Math.abs(lead), charges[NEAR] + charges[FAR]);
  if (force < DAZE.leastSpeed) return;
  balls[lead > 0 ? FAR : NEAR].dazed = Math.min(DAZE.mostSeconds, force * DAZE.secondsPerSpeed);
}

/** Once play has stopped, whoever fell floats by the edge, and whoever did not keeps off it. */
function coast({ balls, rink }: IceyImpact): void {
  for (const ball of balls) {
    const out = Math.max(1, distance(rink, ball));
    const shore = Math.max(0, rink.radius - REST.ashore);
    const wanted = ball.fallen ? rink.radius + REST.afloat : Math.min(out, shore);
    const pull = ((wanted - out) / out) * REST.pull;
    const { velocity } = ball;
    velocity.x = approach(velocity.x, (ball.x - rink.x) * pull, REST.rate, STEP_SECONDS);
    velocity.y = approach(velocity.y, (ball.y - rink.y) * pull, REST.rate, STEP_SECONDS);
  }
  slideBoth(balls[NEAR], balls[FAR], STEP_SECONDS);
}
