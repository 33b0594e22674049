import { GOLD } from '../../../art/palette';
import { HEART, SPARKLE } from '../../../art/sprites';
import type { Color } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, easeOut } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { paintLabel } from '../../../engine/labels';
import { FIGURES } from '../../figures';
import { FIELD } from '../../game';
import { isExam, periodOf, WEEK_SECONDS, weekAt } from './calendar';
import { COLORS } from './colors';
import { multiplier } from './scoring';
import type { Semester } from './state';
import { FULL_BAR, LOW_BAR } from './tuning';
import { WORDS } from './words';

const MIDDLE = FIELD.width / 2;
const BANNER = { y: 76, seconds: 2.2, fadeSeconds: 0.3 } as const;
const WARNING_SECONDS = 2.5;
const METER = { y: 576, width: 104, height: 10 } as const;
const METERS = [
  { bar: 'health', icon: HEART, left: 34 },
  { bar: 'joy', icon: SPARKLE, left: 244 },
] as const;

const PILL = createLook({ layer: Layer.veil, corner: 1e4 });
const TRACK = createLook({ ...PILL, fill: 0.1, stroke: 1, alpha: 0.7 });
const ICON = createLook({ layer: Layer.veil, shape: 'sprite' });

/** The bars again, under the cat's feet, where the player's eyes already are. */
function paintMeters(state: Semester, list: DrawList): void {
  for (const { bar, icon, left } of METERS) {
    const low = state[bar] < LOW_BAR;
    const color = low ? COLORS.danger : COLORS[bar];
    const filled = (METER.width * state[bar]) / FULL_BAR;
    const track = list.add(
      TRACK,
      left + METER.width / 2,
      METER.y,
      METER.width + 4,
      METER.height + 4,
    );
    track.color = color;
    list.add(PILL, left + filled / 2, METER.y, filled, METER.height - 2).color = color;
    const size = low ? 27 + 4 * Math.sin(state.world.time * 9) : 20;
    Object.assign(list.add(ICON, left - 17, METER.y, size), { drawing: icon, color });
  }
  const times = multiplier(state);
  const label = paintLabel(list, FIGURES.times(times), MIDDLE - 4, METER.y, 24 + times);
  label.color = times > 1 ? GOLD : COLORS.quiet;
}

function paintBanner(list: DrawList, lines: readonly Message[], color: Color, shown: number): void {
  const alpha = easeOut(clamp(shown, 0, 1));
  Object.assign(paintLabel(list, lines[0], MIDDLE, BANNER.y, 46), { color, alpha });
  paintLabel(list, lines[1], MIDDLE, BANNER.y + 34, 19).alpha = alpha;
}

function paintCalendar({ seconds }: Semester, list: DrawList): void {
  const week = weekAt(seconds);
  const age = seconds - (week - 1) * WEEK_SECONDS;
  const [before, period, next] = [week - 1, week, week + 1].map(periodOf);
  if (isExam(next) && next !== period && age > WEEK_SECONDS - WARNING_SECONDS)
    paintLabel(list, WORDS.coming[next], MIDDLE, 22, 24).color = GOLD;
  else paintLabel(list, WORDS.week(week), MIDDLE, 22, 18).color = COLORS.quiet;

  if (period === 'lectures' || period === before || age > BANNER.seconds) return;
  const shown = Math.min(age, BANNER.seconds - age) / BANNER.fadeSeconds;
  paintBanner(list, WORDS.banners[period], isExam(period) ? GOLD : COLORS.health, shown);
}

export function paintSigns(state: Semester, list: DrawList): void {
  paintMeters(state, list);
  if (state.outcome !== 'won') paintCalendar(state, list);
  else paintBanner(list, WORDS.banners.graduated, GOLD, state.secondsSinceEnd / BANNER.fadeSeconds);
}
