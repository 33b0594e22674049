import { GOLD } from '../../../art/palette';
import { type Color, WHITE } from '../../../core/color';
import type { DrawList } from '../../../core/draw-list';
import { clamp, easeOut } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { tint } from '../../../engine/brush';
import { paintLabel } from '../../../engine/labels';
import { facing, isAlone, type Pair, rivalOf, SIDES } from '../../duel';
import { FAR, type Seating, type Side } from '../../game';
import { SIDE_COLORS } from './colors';
import { CENTRE } from './layout';
import { type NightMaze, roleOf } from './state';
import { CLOCK, WINS_NEEDED } from './tuning';
import { WORDS } from './words';

const NEWS_SECONDS = 1.8;
const FADE_SECONDS = 0.3;
const DECIDER = WINS_NEEDED * 2 - 1;

interface Line {
  readonly text: Message;
  readonly color: Color;
  readonly height: number;
  /** From the middle of the field, towards the reader. */
  readonly drop: number;
}

/** By side. Two people each have half of the middle; one has all of it. */
const ORDERS_TOP: Readonly<Record<Seating, Pair<number>>> = {
  near: [-34, -34],
  far: [-34, -34],
  both: [14, 14],
  abreast: [0, -86],
};

/** Tells each person what to do, and what has happened, the right way up for their seat. */
export function paintBanners(play: NightMaze, list: DrawList): void {
  for (const side of SIDES) if (!isAlone(rivalOf(side), play.seating)) paintNews(play, list, side);
}

function paintNews({ round, seating, world }: NightMaze, list: DrawList, side: Side): void {
  const { seconds, winner, number, secondsOver } = round;
  const outward = side === FAR && seating === 'both' ? -1 : 1;
  const say = ({ text, color, height, drop }: Line, secondsLeft: number): void => {
    const mark = paintLabel(list, text, CENTRE.x, CENTRE.y + drop * outward, height);
    tint(mark, color, clamp(secondsLeft / FADE_SECONDS, 0, 1)).angle = facing(side, seating);
  };

  // Two people abreast read the same news in the same place.
  const alreadyTold = side === FAR && seating === 'abreast';
  if (alreadyTold && (winner !== null || seconds >= 0)) return;

  if (winner !== null) {
    const text = winner === round.prey ? WORDS.escaped : WORDS.caught;
    const swell = world.calm ? 1 : 0.6 + 0.4 * easeOut(Math.min(1, secondsOver * 4));
    const line = { text, color: SIDE_COLORS[winner], height: 52 * swell, drop: 40 };
    say(line, CLOCK.over - secondsOver);
  } else if (seconds < 0) {
    const role = roleOf(round, side);
    const title = number === DECIDER ? WORDS.decider : WORDS.round(number);
    const top = ORDERS_TOP[seating][side];
    if (seating !== 'abreast' || side === FAR)
      say({ text: title, color: GOLD, height: 22, drop: top }, -seconds);
    say(
      { text: WORDS.orders[role], color: SIDE_COLORS[side], height: 48, drop: top + 32 },
      -seconds,
    );
    say({ text: WORDS.aims[role], color: WHITE, height: 21, drop: top + 63 }, -seconds);
  } else if (seconds >= CLOCK.backGate) {
    const isDawn = seconds >= CLOCK.dawn;
    const left = (isDawn ? CLOCK.dawn : CLOCK.backGate) + NEWS_SECONDS - seconds;
    const text = isDawn ? WORDS.dawn : WORDS.backGate;
    if (left > 0) say({ text, color: GOLD, height: 26, drop: 20 }, left);
  }
}
