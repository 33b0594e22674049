import type { Mood } from '../../../../art/cat';
import { approach, clamp, lerp, type Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { animateCat, type CatActor, createCatActor } from '../../../../engine/cat-actor';
import { extendTrail } from '../../../../engine/trail';
import { STEP_SECONDS } from '../../../game';
import { countDown } from '../../../timers';
import { isPawOut } from '../rules/falls';
import type { Show, Unshown, Webster } from '../rules/state';
import { FLOOR, UNITS_PER_METRE } from '../rules/tuning';
import { placeAt } from './places';

const CAMERA = { restingX: 130, racingX: 95, racingSpeed: 260, rate: 4 } as const;
const CAT = { size: 210, ahead: 95, lurking: 546, eager: 520, hidden: 720, rate: 6, prowl: 5 };
/** The cat sits up for a spider that comes this near the floor. */
const TEMPTING = 110;
const TURN_RATE = 14;
const TUMBLE_RATE = 5.5;
/** A caught spider ends up on the cat's head. */
const CROWN_HEIGHT = 62;
const TRAIL_LENGTH = 26;

export interface Scene extends Webster {
  /** `tumble` is the radians of a somersault still to turn. */
  readonly pose: { angle: number; tumble: number };
  readonly trail: Point[];
  readonly cat: CatActor;
  readonly banner: { text: Message | null; secondsLeft: number };
  /** How far from the field's left edge the camera keeps the spider. */
  framing: number;
}

export function createScene(state: Unshown, show: Show<Scene>): Scene {
  const { world, spider } = state;
  const cat = createCatActor(world, 'mochi', 'calm');
  world.camera.scroll.x = spider.x - CAMERA.restingX;
  return {
    ...state,
    show,
    pose: { angle: 0, tumble: 0 },
    trail: [],
    cat: { ...cat, x: spider.x + CAT.ahead, y: CAT.lurking, size: CAT.size },
    banner: { text: null, secondsLeft: 0 },
    framing: CAMERA.restingX,
  };
}

export function animate(state: Scene): void {
  countDown(state.banner, 'secondsLeft');
  follow(state);
  animateSpider(state);
  animateStalker(state);
}

/** The faster the spider goes, the more of the way ahead is shown. */
function follow(state: Scene): void {
  const { spider, world } = state;
  const pace = clamp(spider.velocity.x / CAMERA.racingSpeed, 0, 1);
  const wanted = lerp(CAMERA.restingX, CAMERA.racingX, pace);
  state.framing = approach(state.framing, wanted, CAMERA.rate, STEP_SECONDS);
  world.camera.scroll.x = spider.x - state.framing;
}

function animateSpider({ spider, pose, trail, cat }: Scene): void {
  const { web, velocity } = spider;
  const lean = web ? Math.atan2(web.x - spider.x, Math.abs(spider.y - web.y)) : velocity.y / 700;
  pose.angle = approach(pose.angle, clamp(lean, -1.4, 1.4), TURN_RATE, STEP_SECONDS);
  pose.tumble = approach(pose.tumble, 0, TUMBLE_RATE * (web ? 3 : 1), STEP_SECONDS);
  if (spider.phase === 'swinging') extendTrail(trail, spider, TRAIL_LENGTH);
  else trail.shift();
  if (spider.phase === 'caught')
    spider.y = approach(spider.y, cat.y - CROWN_HEIGHT, CAT.rate, STEP_SECONDS);
}

function animateStalker(state: Scene): void {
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
