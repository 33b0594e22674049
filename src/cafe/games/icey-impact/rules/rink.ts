import { distance, headingTo, lerp, onCircle, type Point, TAU } from '../../../../core/geometry';
import { pick } from '../../../../core/random';
import { STEP_SECONDS } from '../../../game';
import { countDown, runsOut } from '../../../timers';
import { type Coin, footing, type IceyImpact, soundIce } from './state';
import { COIN, RINK } from './tuning';

/** In a long round the rink cracks, and then loses all that lies outside the crack. */
export function thaw(match: IceyImpact): void {
  const { rink } = match;
  if (!rink.crack) {
    if (runsOut(rink, 'rest') && rink.thaws + 1 < RINK.radii.length) openCrack(match);
    return;
  }

  const { inside, left } = rink.crack;
  countDown(rink.crack, 'left');
  if (left > RINK.thawSeconds) {
    if (rink.crack.left <= RINK.thawSeconds) match.show?.thaw();
    return;
  }

  const share = Math.min(1, STEP_SECONDS / left);
  rink.x = lerp(rink.x, inside.x, share);
  rink.y = lerp(rink.y, inside.y, share);
  rink.radius = lerp(rink.radius, inside.radius, share);
  if (share === 1) rink.crack = null;
}

/** Off centre, so that even two who mirror each other do not fall together. */
function openCrack(match: IceyImpact): void {
  const { rink, random } = match;
  const radius = RINK.radii[++rink.thaws];
  const centre = onCircle(rink, (rink.radius - radius) * RINK.drift, random() * TAU);
  rink.crack = { inside: { ...centre, radius }, left: RINK.crackSeconds + RINK.thawSeconds };
  rink.rest = RINK.restSeconds;
  match.show?.crack();
}

export function playCoin(match: IceyImpact): void {
  const { coin } = match;
  if (!coin) return callCoin(match);
  if (footing(match.rink, coin) < 0) {
    match.coin = null;
    return;
  }
  const wasAirborne = coin.airborne > 0;
  if (!runsOut(coin, 'airborne')) return;
  if (wasAirborne) match.show?.coin('landed', coin);
  contest(match, coin);
}

function callCoin(match: IceyImpact): void {
  if (!runsOut(match, 'coinIn')) return;
  const places = fairPlaces(match);
  if (places.length === 0) return;
  match.coin = { ...pick(match.random, places), airborne: COIN.warningSeconds };
  match.coinIn = COIN.secondsApart;
  match.show?.coin('called', match.coin);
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
    match.show?.coin('tossed', coin);
  } else if (takers.length === 1) {
    match.scores[takers[0].side].coins++;
    match.show?.coinTaken(coin, takers[0].side);
    match.coin = null;
  }
}
