import { GOLD } from '../../../../art/palette';
import { type Color, WHITE } from '../../../../core/color';
import { TAU } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { react } from '../../../../engine/cat-actor';
import { EMBER, FLASH, HEARTS, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import { announce } from '../../../announce';
import { soundAt } from '../../../sound-at';
import type { Show } from '../rules/state';
import { COURSE, LEAP, UNITS_PER_METRE } from '../rules/tuning';
import { WORDS } from '../words';
import { BANNER_SECONDS } from './course';
import { MINT, PEARL, ROSE } from './drawings';
import { placeAt } from './places';
import type { Scene } from './scene';

const NOTES = 6;

export const SHOW: Show<Scene> = {
  shot({ world, target }) {
    emit(world, RING, { ...target, color: PEARL, size: 16 });
    burst(world, EMBER, { ...target, color: PEARL, size: 10, count: 5, speed: 120 });
    soundAt(world, 'page', target);
  },

  leap(state) {
    const { world, spider, streak } = state;
    const count = 4 + Math.min(streak, 8);
    state.pose.tumble = TAU;
    burst(world, SPARKLES, { x: spider.x, y: spider.y, color: GOLD, size: 11, count, speed: 130 });
    if (streak <= LEAP.hotStreak) say(state, WORDS.leaps[streak - 1], GOLD);
    soundAt(world, 'topple', spider, Math.min(streak, 9));
  },

  meal(state, fly) {
    const { world } = state;
    const color = fly.firefly ? GOLD : MINT;
    burst(world, SPARKLES, { ...fly, color, size: 10, count: fly.firefly ? 16 : 5, speed: 130 });
    emit(world, RING, { ...fly, color, size: fly.firefly ? 30 : 9 });
    if (fly.firefly) say(state, WORDS.firefly, MINT);
    soundAt(world, fly.firefly ? 'levelUp' : 'pickup', fly, state.flies % NOTES);
  },

  closeShave(state) {
    say(state, WORDS.closeShave, WHITE);
    react(state.cat, 'shocked', 0.8);
    soundAt(state.world, 'steal', state.spider, 3);
  },

  crash(state) {
    const { world, spider } = state;
    const { x, y } = spider;
    emit(world, FLASH, { x, y, color: ROSE, size: 80 });
    burst(world, EMBER, { x, y, color: MINT, size: 13, count: 12, speed: 220 });
    say(state, WORDS.crash, WHITE);
    shake(world, 0.55);
    react(state.cat, 'joy', 0.9);
    soundAt(world, 'bonk', spider);
  },

  pawWarning({ world, paw }) {
    soundAt(world, 'steal', paw);
  },

  fall(state, netted) {
    const { world, spider, lives } = state;
    const at = { x: spider.x, y: spider.y, color: netted ? PEARL : ROSE };
    emit(world, RING, { ...at, size: 26 });
    burst(world, netted ? SPARKLES : PAWS, { ...at, size: 18, count: 10, speed: 260 });
    shake(world, netted ? 0.2 : 0.8);
    react(state.cat, netted ? 'shocked' : 'joy', 1.3);
    if (netted) raiseBanner(state, state.netCatches > 0 ? WORDS.netted : WORDS.netTorn);
    else if (lives > 0) raiseBanner(state, WORDS.livesLeft(lives));
    soundAt(world, netted ? 'drop' : 'hurt', spider);
  },

  milestone(state) {
    const x = state.metres * UNITS_PER_METRE;
    const arrived = x % COURSE.placeLength === 0;
    celebrate(state, arrived ? placeAt(x).name : WORDS.metres(state.metres), 14);
  },

  record(state) {
    const { world, spider } = state;
    celebrate(state, WORDS.record, 36);
    const overhead = { x: spider.x + 160, y: 130, color: ROSE };
    burst(world, HEARTS, { ...overhead, size: 20, count: 12, speed: 280 });
  },
};

function celebrate(state: Scene, text: Message, count: number): void {
  const { world, spider } = state;
  const at = { x: spider.x + 60, y: spider.y, color: GOLD };
  raiseBanner(state, text);
  burst(world, SPARKLES, { ...at, size: 18, count, speed: 380 });
  react(state.cat, 'shocked', 1.2);
  soundAt(world, 'levelUp', spider);
}

function raiseBanner({ banner }: Scene, text: Message): void {
  banner.text = text;
  banner.secondsLeft = BANNER_SECONDS;
}

/** Ahead of the spider, so that the words stay in view as it flies on, and below its prompts. */
function say({ world, spider }: Scene, text: Message, color: Color): void {
  const at = { x: spider.x + Math.max(0, spider.velocity.x) * 0.45, y: spider.y + 60 };
  announce(world, text, at, color, { height: 20, lift: 0 });
}
