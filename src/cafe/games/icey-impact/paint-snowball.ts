import { GOLD } from '../../../art/palette';
import { CROWN, SPARKLE } from '../../../art/sprites';
import { type DrawList, Layer, type Mark } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import { clamp, easeOut, onCircle, type Point, TAU } from '../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { moodOf } from '../../../engine/cat-actor';
import { centreInView, paintLabel } from '../../../engine/labels';
import { paintTrail } from '../../../engine/trail';
import { facing, isAlone } from '../../duel';
import { SIDE_COLORS } from './colors';
import { ICE_CUBE } from './rink-drawings';
import { BODIES, CHEVRON, DRAWN_RADIUS, EARS, snowFace } from './snowball-drawings';
import type { IceyImpact, Snowball } from './state';
import { WORDS } from './words';

/** Whoever falls goes under, and bobs up in a block of ice. */
const DUNK = { sinkSeconds: 0.3, riseSeconds: 0.35, frozenSize: 0.78 } as const;
const TAG_SECONDS = 1.5;

export function paintSnowball(match: IceyImpact, list: DrawList, ball: Snowball): void {
  const { world, phase, seconds } = match;
  const color = SIDE_COLORS[ball.side];
  const size = sizeOf(match, ball);
  const upright = facing(ball.side, match.seating);
  const above = (height: number): Point => onCircle(ball, height, upright - TAU / 4);
  const angle = upright + (ball.fallen ? 0.25 * Math.cos(world.time * 4) : ball.velocity.x / 900);

  paintTrail(list, ball.trail, color, ball.radius * 1.3, 0.3);
  tint(paintLight(list, ball, ball.radius * 4.6 * size, Layer.floor), color, 0.22);
  paintHead(match, list, ball, size, angle);
  if (ball.fallen && seconds > DUNK.sinkSeconds)
    paintSprite(list, ICE_CUBE, ball.x, ball.y, Layer.pieces, size * 1.05).angle = angle;
  if (phase === 'sliding') paintPush(match, list, ball);

  if (match.winner === ball.side) {
    const { x, y } = above(ball.radius + 15);
    tint(paintSprite(list, CROWN, x, y, Layer.effects, 0.85), GOLD).angle = upright;
  }
  const starting = phase === 'ready' || (phase === 'sliding' && seconds < TAG_SECONDS);
  if (starting && isAlone(ball.side, match.seating)) {
    const { x, y } = above(-ball.radius - 17);
    paintLabel(list, WORDS.youTag, centreInView(match.world, WORDS.youTag, x, 18), y, 18).color =
      color;
  }
}

function sizeOf({ phase, seconds }: IceyImpact, { fallen }: Snowball): number {
  if (phase === 'ready') return easeOut(Math.min(1, seconds * 3));
  if (!fallen) return 1;
  if (seconds < DUNK.sinkSeconds) return 1 - (seconds / DUNK.sinkSeconds) ** 2;
  return DUNK.frozenSize * easeOut(clamp((seconds - DUNK.sinkSeconds) / DUNK.riseSeconds, 0, 1));
}

function paintHead(
  { world }: IceyImpact,
  list: DrawList,
  ball: Snowball,
  size: number,
  angle: number,
): void {
  const { face, side } = ball;
  const { whites, pupils, front, gaze } = snowFace(side, moodOf(face), face.blinkIn < 0);
  const scale = (size * ball.radius) / DRAWN_RADIUS;
  const jolt = world.calm || face.reactionLeft <= 0 ? 0 : Math.exp(-face.reactionAge * 6);
  const squash = jolt * 0.2 * Math.cos(face.reactionAge * 24);

  /** Nearer layers shift further with the gaze, which makes the ball look round. */
  const stamp = (drawing: Drawing, shift: number): Mark => {
    const x = ball.x + face.gaze.x * shift * scale;
    const y = ball.y + face.gaze.y * shift * scale;
    const mark = paintSprite(list, drawing, x, y, Layer.pieces, scale);
    mark.width *= 1 + squash;
    mark.height *= 1 - squash;
    mark.angle = angle;
    return mark;
  };
  stamp(EARS[side], 0);
  stamp(BODIES[side], 0).angle = ball.roll;
  stamp(whites, 7);
  stamp(pupils, 7 + gaze);
  stamp(front, 7);
}

/** An arrow shows the push, or stars show why there is little. */
function paintPush({ world }: IceyImpact, list: DrawList, ball: Snowball): void {
  if (ball.dazed > 0) {
    for (let star = 0; star < 3; star++) {
      const { x, y } = onCircle(ball, ball.radius + 8, world.time * 9 + (star * TAU) / 3);
      paintSprite(list, SPARKLE, x, y, Layer.effects, 0.5).color = GOLD;
    }
    return;
  }
  const heading = Math.atan2(ball.stick.y, ball.stick.x);
  const { x, y } = onCircle(ball, ball.radius + 17, heading);
  const arrow = paintSprite(list, CHEVRON, x, y, Layer.floor, 0.9);
  tint(arrow, SIDE_COLORS[ball.side], Math.hypot(ball.stick.x, ball.stick.y)).angle = heading;
}
