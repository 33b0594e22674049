import { GOLD } from '../../../../art/palette';
import { SPARKLE } from '../../../../art/sprites';
import { WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { onCircle, TAU } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { paintCat } from '../../../../engine/cat-actor';
import { paintTrail } from '../../../../engine/trail';
import { type BannerLine, paintBanner } from '../../../banner';
import { FIGURES } from '../../../figures';
import { FIELD } from '../../../game';
import { landingOf, obstaclesOf, quarryOf, slantOf } from '../rules/flight';
import { LEVELS } from '../rules/levels';
import type { Obstacle } from '../rules/state';
import { type Kind, POINTS, SECONDS } from '../rules/tuning';
import { WORDS } from '../words';
import * as art from './drawings';
import { ASCENT, type Scene } from './scene';

/** How fast each kind rocks, in radians a second. */
const FIDGET: Record<Kind, number> = { sheep: 2.2, crab: 5, bolt: 11, snail: 1 };
const AIM_DOTS = 6;

/** What the ball bounces off: threads of moonlight, which fade out towards the open foot. */
const ROOF = createLook({ layer: Layer.floor, color: art.AZURE, alpha: 0.6, additive: 1 });
const WALL = createLook({ ...ROOF, shape: 'fade' });
const HALO = createLook({ layer: Layer.floor, corner: 1e4, fill: 0, stroke: 1.5, halo: 4 });

/** A narrow cloud shrinks its fillers, so that it keeps its lumps. */
const PUFF_SIZES = [22, 25, 28, 33, 28, 25, 22];
const FILLERS = [1, 2, 4, 5];
const FULL_WIDTH = 76;
const DENT_DEPTH = 8;
const RIM = 2;

const ROPE = createLook({ color: art.WICKER, alpha: 0.8 });
const PUFF_RIM = createLook({ corner: 1e4, color: art.AZURE, stroke: RIM, halo: 4, heat: 0.6 });
const PUFF = createLook({ corner: 1e4, color: art.CLOUD_INSIDE });

const BANNER = { x: FIELD.width / 2, y: 360 };
const TALLY_Y = 18;
const TALLY_SPACING = 17;

export function paintObstacles(state: Scene, list: DrawList): void {
  for (const x of [0, FIELD.width]) paintLine(list, WALL, { x, y: FIELD.height }, { x, y: 0 }, 3);
  list.add(ROOF, FIELD.width / 2, 0, FIELD.width + 3, 3);
  for (const entity of obstaclesOf(state)) paintCreature(state, list, state.Obstacle[entity]);
  const quarry = quarryOf(state);
  if (quarry) tint(list.add(HALO, quarry.x, quarry.y, 54), GOLD);
}

function paintCreature({ world, ascent }: Scene, list: DrawList, obstacle: Obstacle): void {
  const { x, y, slot, bubbled, grace } = obstacle;
  const rock = Math.sin(world.time * FIDGET[slot.kind] + slot.x + slot.phase);
  // A new formation grows as it comes down, since a tall window shows where it starts.
  const grown = Math.min(1, (1 - ascent.y / ASCENT) * 4);
  const scale = (bubbled ? 0.76 : 0.9 + grace) * grown;
  tint(paintLight(list, obstacle, 70 * grown, Layer.floor), art.COLORS[slot.kind], 0.16);
  const body = paintSprite(list, art.CREATURES[slot.kind], x, y, Layer.pieces, scale);
  body.restingSize = art.BUBBLE.width;
  body.angle = rock * 0.09;
  body.height *= 1 + rock * 0.03;
  if (bubbled) paintSprite(list, art.BUBBLE, x, y, Layer.pieces, 0.9 * grown);
}

export function paintBall(state: Scene, list: DrawList): void {
  const { world, ball, trail, phase, pace, phaseSeconds } = state;
  if (phase === 'dropped' || phase === 'lost') return;
  const tail = pace === 0 ? GOLD : art.COLORS[pace > 0 ? 'bolt' : 'snail'];
  const scale = phase === 'won' ? 1 + Math.min(1, phaseSeconds * 3) * 1.5 : 0.9;
  paintTrail(list, trail, tail, 12 + pace * 1.5);
  tint(paintLight(list, ball, 84 * scale, Layer.floor), GOLD, 0.55);
  const star = paintSprite(list, art.STAR, ball.x, ball.y, Layer.front, scale);
  // It rolls as it crosses the field.
  star.angle = phase === 'flying' && !world.calm ? ball.x / 24 : Math.sin(world.time * 4) * 0.2;
  paintGuides(state, list);
}

/** Where a serve will go, and on gentle levels, where the ball will come down. */
function paintGuides(state: Scene, list: DrawList): void {
  const { ball, paddle, phase, level, challenge } = state;
  if (phase === 'serving')
    for (let dot = 0; dot < AIM_DOTS; dot++) {
      const { x, y } = onCircle(ball, 26 + dot * 15, slantOf(state) - TAU / 4);
      tint(paintSprite(list, SPARKLE, x, y, Layer.floor, 0.32), GOLD, 1 - dot / (AIM_DOTS + 1));
    }

  const falling = phase === 'flying' && ball.velocity.y > 0 && ball.y < paddle.y - 40;
  if (!falling || level >= challenge.guidedLevels) return;
  const marker = list.add(HALO, landingOf(ball), paddle.y - 18, 22, 7);
  tint(marker, GOLD, ball.y / paddle.y);
}

export function paintRaft(state: Scene, list: DrawList): void {
  const { world, paddle, cat } = state;
  const basket = onCircle(cat, 28, cat.angle + TAU / 4);
  for (const side of [-1, 1]) {
    const knot = { x: paddle.x + side * Math.min(paddle.width / 2, 38), y: paddle.y };
    const rim = onCircle(basket, 26, cat.angle - TAU / 4 + side * 1.22);
    paintLine(list, ROPE, knot, rim, 1.2);
  }
  paintCat(world, cat);
  paintSprite(list, art.BASKET, basket.x, basket.y, Layer.pieces).angle = cat.angle;
  paintCloud(state, list);
}

/** All the rims go down first, so that the insides leave one outline at any width. */
function paintCloud({ world, paddle, dent, dentAt }: Scene, list: DrawList): void {
  const sagAt = (along: number): number =>
    dent * DENT_DEPTH * Math.max(0.2, 1 - Math.abs(along - dentAt));
  const glow = paintLight(list, paddle, paddle.width * 2 + 60, Layer.floor);
  tint(glow, art.AZURE, 0.2 + dent * 0.3).height = 90;

  for (const look of [PUFF_RIM, PUFF])
    for (let index = 0; index < PUFF_SIZES.length; index++) {
      const along = (index / (PUFF_SIZES.length - 1)) * 2 - 1;
      const fullness = FILLERS.includes(index) ? Math.min(1, paddle.width / FULL_WIDTH) : 1;
      const size = PUFF_SIZES[index] * fullness;
      const x = paddle.x + (along * paddle.width) / 2;
      const y = paddle.y + 2 + sagAt(along) + Math.sin(world.time * 3 + index) * 0.6;
      const inset = look === PUFF ? RIM * 1.5 : 0;
      list.add(look, x, y, size - inset);
    }
  paintSprite(list, art.CLOUD_FACE, paddle.x, paddle.y + 3 + sagAt(0), Layer.pieces);
}

export function paintSigns(state: Scene, list: DrawList): void {
  paintTally(state, list);
  paintPace(state, list);
  // The first frame lies under the countdown, which has the middle of the field to itself.
  if (state.levelSeconds > 0) paintNews(state);
}

/** One spark for each bump of the goal. */
function paintTally({ level, bumped }: Scene, list: DrawList): void {
  const { goal } = LEVELS[level];
  for (let index = 0; index < goal; index++) {
    const x = FIELD.width / 2 + (index - (goal - 1) / 2) * TALLY_SPACING;
    const lit = index < bumped;
    const spark = paintSprite(list, SPARKLE, x, TALLY_Y, Layer.floor, lit ? 0.55 : 0.32);
    tint(spark, lit ? GOLD : WHITE, lit ? 1 : 0.4);
  }
}

/** A bolt or a snail in the corner for each notch of the ball's pace. */
function paintPace({ pace }: Scene, list: DrawList): void {
  const drawing = art.CREATURES[pace > 0 ? 'bolt' : 'snail'];
  for (let notch = 0; notch < Math.abs(pace); notch++)
    paintSprite(list, drawing, 18 + notch * 22, FIELD.height - 18, Layer.floor, 0.42);
}

function paintNews(state: Scene): void {
  const { world, phase, phaseSeconds, level, levelSeconds, chain, flawless } = state;
  const { goal, givesLife } = LEVELS[level];
  if (phase === 'flying' && chain > 1) {
    const times = FIGURES.times(Math.min(chain, POINTS.mostChain));
    paintBanner(world, [[times, 36, GOLD]], BANNER, { alpha: 0.7 });
  } else if (phase === 'cheering') {
    const lines: BannerLine[] = [[flawless ? WORDS.flawless : WORDS.cleared, 36, GOLD]];
    if (givesLife) lines.push([WORDS.extraLife, 22, art.ROSE]);
    paintBanner(world, lines, BANNER, { age: phaseSeconds, left: SECONDS.cheering - phaseSeconds });
  } else if (phase === 'climbing' || (phase === 'serving' && flawless)) {
    const lines: BannerLine[] = [
      [WORDS.level(level + 1), 19],
      [WORDS.placeBanners[level], 32, art.AZURE],
      [WORDS.goal(goal), 22, GOLD],
    ];
    paintBanner(world, lines, BANNER, { age: levelSeconds });
  }
}
