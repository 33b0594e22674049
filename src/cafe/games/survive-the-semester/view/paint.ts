import { GOLD } from '../../../../art/palette';
import { HEART, SPARKLE } from '../../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { paintSprite } from '../../../../engine/brush';
import { lineHeight, paintLabel } from '../../../../engine/labels';
import { type BannerLine, paintBanner } from '../../../banner';
import { FIGURES } from '../../../figures';
import { FIELD } from '../../../game';
import { multiplier, type Semester } from '../rules/state';
import { FULL_BAR, isExam, periodOf, WEEK_SECONDS, weekAt } from '../rules/tuning';
import { WORDS } from '../words';
import { paintCampus } from './campus';
import { COLORS } from './drawings';
import { LOW_BAR, paintStudent, type View } from './student';
import { paintThings } from './things';

const MIDDLE = FIELD.width / 2;
const BANNER = { title: 46, line: 19, seconds: 2.2 } as const;
const WARNING = { height: 24, seconds: 2.5 } as const;
const METER = { y: 576, width: 104, height: 10 } as const;
const METERS = [
  { bar: 'health', icon: HEART, left: 34 },
  { bar: 'joy', icon: SPARKLE, left: 244 },
] as const;

const PILL = createLook({ layer: Layer.veil, corner: 1e4 });
const TRACK = createLook({ ...PILL, fill: 0.1, stroke: 1, alpha: 0.7 });

export function paint(view: View, list: DrawList): void {
  paintCampus(view, list);
  paintThings(view, list);
  paintStudent(view, list);
  paintMeters(view, list);
  const signsFoot = paintSigns(view, list);
  // The tossed cap flies through the place of the notes.
  if (view.outcome !== 'won') view.notes.paint(list, signsFoot);
}

/** The bars again, under the cat's feet, where the player's eyes already are. */
function paintMeters(state: Semester, list: DrawList): void {
  const { y, width, height } = METER;
  for (const { bar, icon, left } of METERS) {
    const low = state[bar] < LOW_BAR;
    const color = low ? COLORS.danger : COLORS[bar];
    const filled = (width * state[bar]) / FULL_BAR;
    list.add(TRACK, left + width / 2, y, width + 4, height + 4).color = color;
    list.add(PILL, left + filled / 2, y, filled, height - 2).color = color;
    const size = low ? 27 + 4 * Math.sin(state.world.time * 9) : 20;
    paintSprite(list, icon, left - 17, y, Layer.veil, size / icon.width).color = color;
  }
  const times = multiplier(state);
  const label = paintLabel(list, FIGURES.times(times), MIDDLE - 4, y, 24 + times);
  label.color = times > 1 ? GOLD : COLORS.quiet;
}

/** The week, and under it any banner. Returns the height down to which they reach. */
function paintSigns({ world, seconds, outcome, secondsSinceEnd }: View, list: DrawList): number {
  const week = weekAt(seconds);
  const weekAge = seconds - (week - 1) * WEEK_SECONDS;
  const [before, period, next] = [week - 1, week, week + 1].map(periodOf);
  const top = lineHeight(list, WARNING.height) + 12;
  if (isExam(next) && next !== period && weekAge > WEEK_SECONDS - WARNING.seconds)
    paintLabel(list, WORDS.coming[next], MIDDLE, top / 2, WARNING.height).color = GOLD;
  else paintLabel(list, WORDS.week(week), MIDDLE, top / 2, 18).color = COLORS.quiet;

  const won = outcome === 'won';
  const news = won ? 'graduated' : period;
  const [age, left] = won ? [secondsSinceEnd, Infinity] : [weekAge, BANNER.seconds - weekAge];
  if (news === 'lectures' || news === before || left <= 0) return top;
  const [title, line] = WORDS.banners[news];
  const heading: BannerLine = [title, BANNER.title, news === 'holiday' ? COLORS.health : GOLD];
  const height = lineHeight(list, BANNER.title) + lineHeight(list, BANNER.line);
  const at = { x: MIDDLE, y: top + height / 2 };
  paintBanner(world, [heading, [line, BANNER.line]], at, { age, left });
  return top + height;
}
