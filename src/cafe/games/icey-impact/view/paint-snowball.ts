import { GOLD } from '../../../../art/palette';
import { CROWN, SPARKLE } from '../../../../art/sprites';
import { type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, easeOut, onCircle, rotated, TAU } from '../../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { moodOf } from '../../../../engine/cat-actor';
import { paintLabel } from '../../../../engine/labels';
import { paintTrail } from '../../../../engine/trail';
import { isAlone } from '../../../duel';
import { above, CHEVRON, facing, SIDE_COLORS } from '../../../duel-view';
import type { IceyImpact, Snowball } from '../rules/state';
import { WORDS } from '../words';
import { ICE_CUBE } from './rink-drawings';
import type { Scene } from './scene';
import { BODIES, DRAWN_RADIUS, EARS, snowFace } from './snowball-drawings';

/** Whoever falls goes under, and bobs up in a block of ice. */
const DUNK = { sinkSeconds: 0.3, riseSeconds: 0.35, frozenSize: 0.78 } as const;
const TAG_SECONDS = 1.5;

export function paintSnowball(scene: Scene, list: DrawList, ball: Snowball): void {
  const { match, world, seating } = scene;
  const { phase, seconds } = match;
  const color = SIDE_COLORS[ball.side];
  const size = sizeOf(match, ball);
  const reading = facing(world, ball.side, seating);
  const lean = rotated(ball.velocity, -reading).x / 900;
  const angle = reading + (ball.fallen ? 0.25 * Math.cos(world.time * 4) : lean);

  paintTrail(list, scene.figures[ball.side].trail, color, ball.radius * 1.3, 0.3);
  tint(paintLight(list, ball, ball.radius * 4.6 * size, Layer.floor), color, 0.22);
  paintHead(scene, ball, size, angle);
  if (ball.fallen && seconds > DUNK.sinkSeconds)
    paintSprite(list, ICE_CUBE, ball.x, ball.y, Layer.pieces, size * 1.05).angle = angle;
  if (phase === 'sliding') paintPush(match, list, ball);

  if (match.winner === ball.side) {
    const { x, y } = above(ball, ball.radius + 15, reading);
    tint(paintSprite(list, CROWN, x, y, Layer.effects, 0.85), GOLD).angle = reading;
  }
  const starting = phase === 'ready' || (phase === 'sliding' && seconds < TAG_SECONDS);
  if (starting && isAlone(ball.side, seating)) {
    const { x, y } = above(ball, -ball.radius - 17, reading);
    tint(paintLabel(list, WORDS.youTag, x, y, 18), color).angle = reading;
  }
}

function sizeOf({ phase, seconds }: IceyImpact, { fallen }: Snowball): number {
  if (phase === 'ready') return easeOut(Math.min(1, seconds * 3));
  if (!fallen) return 1;
  if (seconds < DUNK.sinkSeconds) return 1 - (seconds / DUNK.sinkSeconds) ** 2;
  return DUNK.frozenSize * easeOut(clamp((seconds - DUNK.sinkSeconds) / DUNK.riseSeconds, 0, 1));
}

function paintHead({ world, figures }: Scene, ball: Snowball, size: number, angle: number): void {
  const { side } = ball;
  const { face, roll } = figures[side];
  const { whites, pupils, front, gaze } = snowFace(side, moodOf(face), face.blinkIn < 0);
  const scale = (size * ball.radius) / DRAWN_RADIUS;
  const jolt = world.calm || face.reactionLeft <= 0 ? 0 : Math.exp(-face.reactionAge * 6);
  const squash = jolt * 0.2 * Math.cos(face.reactionAge * 24);

  /** Nearer layers shift further with the gaze, which makes the ball look round. */
  const stamp = (drawing: Drawing, shift: number): Mark => {
    const x = ball.x + face.gaze.x * shift * scale;
    const y = ball.y + face.gaze.y * shift * scale;
    const mark = paintSprite(world.drawList, drawing, x, y, Layer.pieces, scale);
    mark.width *= 1 + squash;
    mark.height *= 1 - squash;
    mark.angle = angle;
    return mark;
  };
  stamp(EARS[side], 0);
  stamp(BODIES[side], 0).angle = roll;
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
