import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import { TAU } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { react } from '../../../engine/cat-actor';
import { popLabel } from '../../../engine/labels';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { soundAt } from '../../sound-at';
import { MINT, PEARL, ROSE } from './colors';
import { placeAt } from './places';
import type { Fly, Webster } from './state';
import { COURSE, LEAP, UNITS_PER_METRE } from './tuning';
import { WORDS } from './words';

const BANNER_SECONDS = 2;
const NOTES = 6;

export function showShot({ world, target }: Webster): void {
  emit(world, RING, { ...target, color: PEARL, size: 16 });
  burst(world, EMBER, { ...target, color: PEARL, size: 10, count: 5, speed: 120 });
  soundAt(world, 'page', target);
}

export function showLeap(state: Webster): void {
  const { world, spider, streak } = state;
  const { x, y } = spider;
  spider.tumble = TAU;
  burst(world, SPARKLES, {
    x,
    y,
    color: GOLD,
    size: 11,
    count: 4 + Math.min(streak, 8),
    speed: 130,
  });
  if (streak <= LEAP.hotStreak) say(state, WORDS.leaps[streak - 1], GOLD);
  soundAt(world, 'topple', spider, Math.min(streak, 9));
}

export function showCatch(state: Webster, fly: Fly): void {
  const { world } = state;
  const color = fly.firefly ? GOLD : MINT;
  burst(world, SPARKLES, { ...fly, color, size: 10, count: fly.firefly ? 16 : 5, speed: 130 });
  emit(world, RING, { ...fly, color, size: fly.firefly ? 30 : 9 });
  if (fly.firefly) say(state, WORDS.firefly, MINT);
  soundAt(world, fly.firefly ? 'levelUp' : 'pickup', fly, state.flies % NOTES);
}

export function showCloseShave(state: Webster): void {
  say(state, WORDS.closeShave, WHITE);
  react(state.cat, 'shocked', 0.8);
  soundAt(state.world, 'steal', state.spider, 3);
}

export function showCrash(state: Webster): void {
  const { world, spider } = state;
  const { x, y } = spider;
  emit(world, FLASH, { x, y, color: ROSE, size: 80 });
  burst(world, EMBER, { x, y, color: MINT, size: 13, count: 12, speed: 220 });
  say(state, WORDS.crash, WHITE);
  shake(world, 0.55);
  react(state.cat, 'joy', 0.9);
  soundAt(world, 'bonk', spider);
}

export function showPawWarning({ world, paw }: Webster): void {
  soundAt(world, 'steal', paw);
}

export function showFall(state: Webster, netted: boolean): void {
  const { world, spider, lives } = state;
  const at = { x: spider.x, y: spider.y, color: netted ? PEARL : ROSE };
  emit(world, RING, { ...at, size: 26 });
  burst(world, netted ? SPARKLES : PAWS, { ...at, size: 18, count: 10, speed: 260 });
  shake(world, netted ? 0.2 : 0.8);
  react(state.cat, netted ? 'shocked' : 'joy', 1.3);
  if (netted) announce(state, state.netCatches > 0 ? WORDS.netted : WORDS.netTorn);
  else if (lives > 0) announce(state, WORDS.livesLeft(lives));
  soundAt(world, netted ? 'drop' : 'hurt', spider);
}

export function showMilestone(state: Webster): void {
  const x = state.metres * UNITS_PER_METRE;
  const arrived = x % COURSE.placeLength === 0;
  celebrate(state, arrived ? placeAt(x).name : WORDS.metres(state.metres), 14);
}

export function showRecord(state: Webster): void {
  const { world, spider } = state;
  celebrate(state, WORDS.record, 36);
  const overhead = { x: spider.x + 160, y: 130, color: ROSE };
  burst(world, HEARTS, { ...overhead, size: 20, count: 12, speed: 280 });
}

function celebrate(state: Webster, text: Message, count: number): void {
  const { world, spider } = state;
  const at = { x: spider.x + 60, y: spider.y, color: GOLD };
  announce(state, text);
  burst(world, SPARKLES, { ...at, size: 18, count, speed: 380 });
  react(state.cat, 'shocked', 1.2);
  soundAt(world, 'levelUp', spider);
}

function announce({ banner }: Webster, text: Message): void {
  banner.text = text;
  banner.secondsLeft = BANNER_SECONDS;
}

/** Ahead of the spider, so that the words stay in view as it flies on. */
function say({ world, spider }: Webster, text: Message, color: Color): void {
  popLabel(
    world,
    text,
    { x: spider.x + Math.max(0, spider.velocity.x) * 0.45, y: spider.y + 60 },
    color,
    20,
  );
}
