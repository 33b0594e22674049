import type { Mood } from '../../../art/cat';
import { approach, clamp } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { extendTrail } from '../../../engine/trail';
import { STEP_SECONDS } from '../../game';
import { isPawOut } from './falls';
import { placeAt } from './places';
import type { Webster } from './state';
import { FLOOR, SPIDER, UNITS_PER_METRE } from './tuning';

const CAT = { size: 210, ahead: 95, lurking: 546, eager: 520, hidden: 720, rate: 6, prowl: 5 };
/** The cat sits up for a spider that comes this near the floor. */
const TEMPTING = 110;
const TURN_RATE = 14;
const TUMBLE_RATE = 5.5;
/** A caught spider ends up on the cat's head. */
const CROWN_HEIGHT = 62;

export function poseCat({ cat, spider }: Webster): void {
  Object.assign(cat, { x: spider.x + CAT.ahead, y: CAT.lurking, size: CAT.size });
}

export function animate(state: Webster): void {
  state.banner.secondsLeft -= STEP_SECONDS;
  animateSpider(state);
  animateStalker(state);
}

function animateSpider({ spider, trail, cat }: Webster): void {
  const { web, velocity } = spider;
  const lean = web ? Math.atan2(web.x - spider.x, Math.abs(spider.y - web.y)) : velocity.y / 700;
  spider.angle = approach(spider.angle, clamp(lean, -1.4, 1.4), TURN_RATE, STEP_SECONDS);
  spider.tumble = approach(spider.tumble, 0, TUMBLE_RATE * (web ? 3 : 1), STEP_SECONDS);
  if (spider.phase === 'swinging') extendTrail(trail, spider, SPIDER.trail);
  else trail.shift();
  if (spider.phase === 'caught')
    spider.y = approach(spider.y, cat.y - CROWN_HEIGHT, CAT.rate, STEP_SECONDS);
}

function animateStalker(state: Webster): void {
  const { world, cat, spider } = state;
  const tempted = spider.y > FLOOR - TEMPTING || isPawOut(state);
  const caught = spider.phase === 'caught';
  const resident = placeAt(state.metres * UNITS_PER_METRE).cat;
  // One cat ducks out of sight before the next takes over.
  if (cat.y > CAT.hidden - 30) cat.cat = resident;
  let height = tempted || caught ? CAT.eager : CAT.lurking;
  if (cat.cat !== resident) height = CAT.hidden;
  const bob = world.calm ? 0 : Math.sin(cat.x / 40) * CAT.prowl;
  const mood: Mood = tempted ? 'smug' : 'calm';

  cat.x = approach(cat.x, spider.x + (caught ? 0 : CAT.ahead), CAT.rate, STEP_SECONDS);
  cat.y = approach(cat.y, height + bob, CAT.rate, STEP_SECONDS);
  cat.mood = caught ? 'joy' : mood;
  animateCat(world, cat, spider);
}
