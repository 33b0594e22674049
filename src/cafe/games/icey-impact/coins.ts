import { addEntity, removeEntity } from 'bitecs';
import { distance, headingTo, onCircle, type Point, TAU } from '../../../core/geometry';
import { pick } from '../../../core/random';
import { attach } from '../../../engine/world';
import { STEP_SECONDS } from '../../game';
import { showCoinCall, showCoinLanding, showCoinTaken, showToss } from './effects';
import { footing, soundIce } from './rink';
import { type Coin, coinOf, type IceyImpact } from './state';
import { COIN } from './tuning';

export function spawnCoin(match: IceyImpact, { x, y }: Point, airborne: number): void {
  match.coin = addEntity(match.world);
  attach(match.world, match.coin, match.Coin, { x, y, airborne });
}

export function removeCoin(match: IceyImpact): void {
  if (match.coin !== null) removeEntity(match.world, match.coin);
  match.coin = null;
}

export function CoinSystem(match: IceyImpact): void {
  const coin = coinOf(match);
  if (!coin) return callCoin(match);
  if (footing(match.rink, coin) < 0) return removeCoin(match);

  const wasAirborne = coin.airborne > 0;
  coin.airborne -= STEP_SECONDS;
  if (coin.airborne > 0) return;
  if (wasAirborne) showCoinLanding(match, coin);
  contest(match, coin);
}

function callCoin(match: IceyImpact): void {
  match.coinIn -= STEP_SECONDS;
  if (match.coinIn > 0) return;
  const places = fairPlaces(match);
  if (places.length === 0) return;
  const place = pick(match.random, places);
  spawnCoin(match, place, COIN.warningSeconds);
  match.coinIn = COIN.secondsApart;
  showCoinCall(match, place);
}

/** Near the edge, as far from one snowball as from the other, and close to neither. */
function fairPlaces({ balls: [near, far], rink }: IceyImpact): Point[] {
  const ice = soundIce(rink);
  const reach = ice.radius - COIN.inset;
  const heading = headingTo(near, far);
  const midway = (distance(ice, far) ** 2 - distance(ice, near) ** 2) / (2 * distance(near, far));
  if (Math.abs(midway) >= reach) return [];
  const spread = Math.acos(midway / reach);
  return [spread, TAU - spread]
    .map((turn) => onCircle(ice, reach, heading + turn))
    .filter((place) => distance(place, near) >= COIN.clearance);
}

function contest(match: IceyImpact, coin: Coin): void {
  const takers = match.balls.filter((ball) => distance(ball, coin) <= ball.radius + COIN.radius);
  if (takers.length === 2) {
    coin.airborne = COIN.tossSeconds;
    showToss(match, coin);
  } else if (takers.length === 1) {
    match.scores[takers[0].side].coins++;
    showCoinTaken(match, coin, takers[0]);
    removeCoin(match);
  }
}
