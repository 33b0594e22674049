import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, easeOut } from '../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { COLORS } from './colors';
import { COIN_DRAWING, CRACK, DRAWN_RINK, RINK_DRAWING, TARGET } from './rink-drawings';
import { coinOf, type IceyImpact } from './state';
import { COIN, RINK } from './tuning';

/** A coin is seen for the last of its fall, from this high. */
const FALL = { seconds: 0.5, height: 90 } as const;
/** Before each later round, the rink freezes outwards again. */
const FREEZE = { from: 0.35, rate: 1.3 } as const;

const DOOMED = createLook({ layer: Layer.sky, corner: 1e4, color: COLORS.danger });
const CLOSING = createLook({ layer: Layer.effects, corner: 1e4, fill: 0, stroke: 1.6, halo: 4 });

export function paintRink({ rink, phase, seconds }: IceyImpact, list: DrawList): void {
  const frozen = phase === 'ready' ? easeOut(Math.min(1, FREEZE.from + seconds * FREEZE.rate)) : 1;
  paintSprite(list, RINK_DRAWING, rink.x, rink.y, Layer.sky, (frozen * rink.radius) / DRAWN_RINK);
  if (!rink.crack) return;

  const { inside, left } = rink.crack;
  const age = RINK.crackSeconds + RINK.thawSeconds - left;
  const scale = inside.radius / DRAWN_RINK;
  list.add(DOOMED, rink.x, rink.y, rink.radius * 2).alpha = Math.min(0.4, age);
  // The rink that will be left shows through, so that there is no doubt where it is safe.
  paintSprite(list, RINK_DRAWING, inside.x, inside.y, Layer.sky, scale).alpha = Math.min(
    1,
    age * 3,
  );
  paintSprite(list, CRACK, inside.x, inside.y, Layer.sky, scale).alpha = clamp(left * 2, 0, 1);
}

export function paintCoin(match: IceyImpact, list: DrawList): void {
  const coin = coinOf(match);
  if (!coin) return;
  const { x, y, airborne } = coin;
  const { time } = match.world;
  tint(paintLight(list, coin, 90, Layer.floor), GOLD, airborne > 0 ? 0.2 : 0.45);
  if (airborne > 0) {
    const waiting = airborne / COIN.warningSeconds;
    paintSprite(list, TARGET, x, y, Layer.floor).angle = time;
    paintSprite(list, COIN_DRAWING, x, y, Layer.floor, 0.7).alpha = 0.35;
    tint(list.add(CLOSING, x, y, 38 + waiting * 60), GOLD, 1 - waiting * 0.6);
  }
  if (airborne > FALL.seconds) return;

  const height = 1 - (1 - Math.max(0, airborne) / FALL.seconds) ** 2;
  const mark = paintSprite(
    list,
    COIN_DRAWING,
    x,
    y - height * FALL.height,
    Layer.effects,
    1 + height / 2,
  );
  mark.alpha = Math.min(1, (1 - height) * 5);
  mark.width *= 0.75 + 0.25 * Math.cos(time * 5);
}
