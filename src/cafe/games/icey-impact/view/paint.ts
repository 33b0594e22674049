import { GOLD } from '../../../../art/palette';
import { type Color, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, easeOut, rotated } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { upright } from '../../../../engine/camera';
import { centreInView, paintLabel } from '../../../../engine/labels';
import type { World } from '../../../../engine/world';
import { CENTRE, towards } from '../../../duel';
import { above, facing, isSideOn, paintNews, SIDE_COLORS } from '../../../duel-view';
import { NEAR, type Side } from '../../../game';
import type { Coin, IceyImpact, Score } from '../rules/state';
import { COIN, RINK, TO_WIN } from '../rules/tuning';
import { WORDS } from '../words';
import { paintBackdrop } from './backdrop';
import { paintSnowball } from './paint-snowball';
import {
  COIN_DRAWING,
  COLORS,
  CRACK,
  DRAWN_RINK,
  ICE_CUBE,
  RINK_DRAWING,
  TARGET,
} from './rink-drawings';
import { type Scene, type Shout, SHOUT_SECONDS } from './scene';

/** A coin is seen for the last of its fall, from this high. */
const FALL = { seconds: 0.5, height: 90 } as const;
/** Before each later round, the rink freezes outwards again. */
const FREEZE = { from: 0.35, rate: 1.3 } as const;
const BOARD = { fromCentre: 208, width: 152, height: 30, pitch: 22, gap: 18, token: 20 } as const;
const BANNER = { height: 32, aside: 122, goSeconds: 0.6 } as const;
const SHOUT = { height: 22, lift: 38, rise: 26, fadeSeconds: 0.4 } as const;

const DOOMED = createLook({ layer: Layer.sky, corner: 1e4, color: COLORS.danger });
const CLOSING = createLook({ layer: Layer.effects, corner: 1e4, fill: 0, stroke: 1.6, halo: 4 });
const PANEL = createLook({ layer: Layer.floor, corner: 11, color: COLORS.night, alpha: 0.9 });
const FRAME = createLook({ ...PANEL, alpha: 1, fill: 0, stroke: 1.6, halo: 4, heat: 0.4 });

export function paint(scene: Scene, list: DrawList): void {
  const { match } = scene;
  paintBackdrop(scene, list);
  paintRink(match, list);
  for (const ball of match.balls) {
    paintScoreboard(scene, list, ball.side);
    paintSnowball(scene, list, ball);
  }
  if (match.coin) paintCoin(match.world, list, match.coin);
  for (const it of scene.shouts) paintShout(scene, it);
  paintRoundNews(scene);
}

function paintRink({ rink, phase, seconds }: IceyImpact, list: DrawList): void {
  const frozen = phase === 'ready' ? easeOut(Math.min(1, FREEZE.from + seconds * FREEZE.rate)) : 1;
  paintSprite(list, RINK_DRAWING, rink.x, rink.y, Layer.sky, (frozen * rink.radius) / DRAWN_RINK);
  if (!rink.crack) return;

  const { inside, left } = rink.crack;
  const age = RINK.crackSeconds + RINK.thawSeconds - left;
  const scale = inside.radius / DRAWN_RINK;
  list.add(DOOMED, rink.x, rink.y, rink.radius * 2).alpha = Math.min(0.4, age);
  // The rink that will be left shows through, so that there is no doubt where it is safe.
  const safe = paintSprite(list, RINK_DRAWING, inside.x, inside.y, Layer.sky, scale);
  safe.alpha = Math.min(1, age * 3);
  paintSprite(list, CRACK, inside.x, inside.y, Layer.sky, scale).alpha = clamp(left * 2, 0, 1);
}

function paintCoin(world: World, list: DrawList, coin: Coin): void {
  const { x, y, airborne } = coin;
  const { time } = world;
  tint(paintLight(list, coin, 90, Layer.floor), GOLD, airborne > 0 ? 0.2 : 0.45);
  if (airborne > 0) {
    const waiting = airborne / COIN.warningSeconds;
    paintSprite(list, TARGET, x, y, Layer.floor).angle = time;
    tint(paintSprite(list, COIN_DRAWING, x, y, Layer.floor, 0.7), WHITE, 0.35).angle =
      upright(world);
    tint(list.add(CLOSING, x, y, 38 + waiting * 60), GOLD, 1 - waiting * 0.6);
  }
  if (airborne > FALL.seconds) return;

  const height = 1 - (1 - airborne / FALL.seconds) ** 2;
  const at = above(coin, height * FALL.height, upright(world));
  const mark = paintSprite(list, COIN_DRAWING, at.x, at.y, Layer.effects, 1 + height / 2);
  tint(mark, WHITE, Math.min(1, (1 - height) * 5)).angle = upright(world);
  mark.width *= 0.75 + 0.25 * Math.cos(time * 5);
}

/** A block of ice for each knock-out, and the coins. Those still to be won are faint and small. */
function paintScoreboard({ match, world, seating }: Scene, list: DrawList, side: Side): void {
  const { knockOuts, coins } = match.scores[side];
  const { y } = towards(side, BOARD.fromCentre);
  const angle = facing(world, side, seating);
  list.add(PANEL, CENTRE.x, y, BOARD.width, BOARD.height);
  list.add(FRAME, CENTRE.x, y, BOARD.width, BOARD.height).color = SIDE_COLORS[side];

  for (let index = 0; index < TO_WIN; index++) {
    const tokens = [
      [ICE_CUBE, knockOuts, -BOARD.gap - (TO_WIN - 1 - index) * BOARD.pitch],
      [COIN_DRAWING, coins, BOARD.gap + index * BOARD.pitch],
    ] as const;
    for (const [drawing, count, across] of tokens) {
      const won = index < count;
      const scale = (BOARD.token / drawing.width) * (won ? 1.1 : 0.75);
      const x = CENTRE.x + (angle === Math.PI ? -across : across);
      const token = paintSprite(list, drawing, x, y, Layer.floor, scale);
      tint(token, WHITE, won ? 1 : 0.33).angle = angle;
    }
  }
}

function paintShout({ world, seating }: Scene, { words, color, side, left, ...from }: Shout): void {
  const angle = facing(world, side, seating);
  const rise = world.calm ? 0 : SHOUT.rise * (1 - left / SHOUT_SECONDS);
  const at = above(from, SHOUT.lift + rise, angle);
  // The field's sides may be the window's, and must not cut the words off.
  const x = isSideOn(angle)
    ? Math.max(at.x, SHOUT.height)
    : centreInView(world, words, at.x, SHOUT.height);
  const mark = paintLabel(world.drawList, words, x, at.y, SHOUT.height);
  tint(mark, color, Math.min(1, left / SHOUT.fadeSeconds)).angle = angle;
}

const needsOne = ({ knockOuts, coins }: Score): boolean =>
  Math.max(knockOuts, coins) === TO_WIN - 1;

function newsOf({ phase, round, balls, scores, winner }: IceyImpact): [Message, Color] {
  if (phase === 'sliding') return [WORDS.go, WHITE];
  if (phase === 'ready')
    return scores.some(needsOne) ? [WORDS.matchPoint, GOLD] : [WORDS.round(round), WHITE];
  if (winner !== null && scores[winner].coins >= TO_WIN) return [WORDS.rich, GOLD];
  const dry = balls.find((ball) => !ball.fallen);
  return dry ? [WORDS.knockOut, SIDE_COLORS[dry.side]] : [WORDS.bothOut, WHITE];
}

function paintRoundNews({ match, world, seating }: Scene): void {
  const { phase, round, seconds, balls, winner } = match;
  if (phase === 'sliding' && round === 1) return;
  const [words, color] = newsOf(match);
  const left = phase === 'sliding' ? BANNER.goSeconds - seconds : Infinity;
  // Clear of the snowballs, which end a round close together.
  const angle = facing(world, NEAR, seating);
  const { x, y } = balls.find((ball) => ball.fallen) ?? balls[winner ?? NEAR];
  const isHigh = rotated({ x: x - CENTRE.x, y: y - CENTRE.y }, -angle).y < 0;
  const aside = isHigh ? -BANNER.aside : BANNER.aside;
  // Before a round they stand on the middle line, along which turned words would run.
  const before = angle === 0 ? 0 : BANNER.aside / 2;
  const at = above(CENTRE, phase === 'splash' || phase === 'over' ? aside : before, angle);
  paintNews(world, seating, () => [[words, BANNER.height, color]], at, { age: seconds, left });
}
