import { GOLD } from '../../../art/palette';
import { CROWN } from '../../../art/sprites';
import { type Color, WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { paintSprite, tint } from '../../../engine/brush';
import { centreInView, paintLabel, paintNumber } from '../../../engine/labels';
import { FIELD } from '../../game';
import { MINT, PEARL, ROSE } from './colors';
import { isPawOut } from './falls';
import { isInView } from './paint-course';
import { netEndOf, type Webster } from './state';
import { COURSE, FLOOR, SILK, UNITS_PER_METRE } from './tuning';
import { WORDS } from './words';

/** Prompts follow the spider until it has made this many fine leaps, or left the net behind. */
const LEAPS_TO_LEARN = 3;
const SIGN_Y = 425;
const PROMPT_Y = 335;
const BANNER_Y = 78;
const DASHES = 14;
const DASH_SPACING = 26;

const DASH = createLook({ layer: Layer.floor, corner: 2, additive: 1 });

/** What stands in the world: milestones, the distance to beat and the end of the net. */
export function paintSigns(state: Webster, list: DrawList): void {
  const { best, spider } = state;
  const { milestoneMetres } = COURSE;
  const nearest = Math.round(spider.x / UNITS_PER_METRE / milestoneMetres) * milestoneMetres;
  const crowded = best > 0 && Math.abs(nearest - best) < 4;
  if (nearest > 0 && !crowded) paintMarker(state, list, nearest, PEARL);
  if (best > 0 && paintMarker(state, list, best, GOLD)) {
    const x = best * UNITS_PER_METRE;
    tint(paintSprite(list, CROWN, x, SIGN_Y - 30, Layer.effects), GOLD);
    tint(paintLabel(list, WORDS.best, x, SIGN_Y + 23, 18), GOLD);
  }
  const netEnd = netEndOf(state) - 40;
  if (isInView(state, netEnd)) tint(paintLabel(list, WORDS.netEnd, netEnd, FLOOR - 48, 18), ROSE);
}

export function paintPrompts(state: Webster, list: DrawList): void {
  const { world, spider, banner } = state;
  const middle = world.camera.scroll.x + FIELD.width / 2;
  if (banner.text && banner.secondsLeft > 0) {
    const mark = paintLabel(list, banner.text, middle, BANNER_Y, 30);
    tint(mark, GOLD, clamp(banner.secondsLeft * 3, 0, 1));
  }
  if (state.lives === 0) return;
  if (spider.phase === 'perched') {
    const size = 27 + Math.sin(world.time * 4);
    paintLabel(list, WORDS.start, middle, PROMPT_Y, size);
  }
  const advice = adviceFor(state);
  if (!advice) return;
  const [words, color] = advice;
  tint(paintLabel(list, words, centreInView(world, words, spider.x, 18), spider.y + 44, 18), color);
}

function adviceFor(state: Webster): [Message, Color] | null {
  const { spider } = state;
  if (spider.phase !== 'swinging' || spider.daze > 0) return null;
  if (isPawOut(state)) return [WORDS.hurry, ROSE];
  if (spider.silk < SILK.full * SILK.lowShare) return [WORDS.lowSilk, MINT];
  if (state.leaps >= LEAPS_TO_LEARN || spider.x > netEndOf(state)) return null;
  if (spider.web && spider.x > spider.web.x && spider.velocity.x > 0) return [WORDS.letGo, GOLD];
  return !spider.web && spider.velocity.y > 0 ? [WORDS.hold, WHITE] : null;
}

/** Tells whether it was in view. */
function paintMarker(state: Webster, list: DrawList, metres: number, color: Color): boolean {
  const x = metres * UNITS_PER_METRE;
  if (!isInView(state, x)) return false;
  for (let dash = 1; dash <= DASHES; dash++)
    tint(list.add(DASH, x, dash * DASH_SPACING, 3, 14), color, 0.6);
  paintNumber(list, metres, { x, y: SIGN_Y }, 28, color);
  return true;
}
