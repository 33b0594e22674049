import { GOLD } from '../../../art/palette';
import { SPARKLE } from '../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { onCircle, TAU } from '../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { paintTrail } from '../../../engine/trail';
import { BUBBLE, CREATURE_COLORS, CREATURES } from './creature-drawings';
import { landingOf, quarryOf } from './flight';
import { obstaclesOf } from './obstacles';
import { slantOf } from './paddle';
import { STAR } from './raft-drawings';
import type { Climb, Obstacle } from './state';
import type { Kind } from './tuning';

/** How fast each kind rocks, in radians a second. */
const FIDGET: Record<Kind, number> = { sheep: 2.2, crab: 5, bolt: 11, snail: 1 };
const AIM_DOTS = 6;

const HALO = createLook({ layer: Layer.floor, corner: 1e4, fill: 0, stroke: 1.5, halo: 4 });

export function paintObstacles(state: Climb, list: DrawList): void {
  for (const entity of obstaclesOf(state))
    paintCreature(list, state.Obstacle[entity], state.world.time);
  const quarry = quarryOf(state);
  if (quarry) tint(list.add(HALO, quarry.x, quarry.y, 54), GOLD);
}

function paintCreature(list: DrawList, obstacle: Obstacle, time: number): void {
  const { x, y, slot, bubbled, grace } = obstacle;
  const rock = Math.sin(time * FIDGET[slot.kind] + slot.x + slot.phase);
  tint(paintLight(list, obstacle, 70, Layer.floor), CREATURE_COLORS[slot.kind], 0.16);
  const scale = bubbled ? 0.76 : 0.9 + grace;
  const body = paintSprite(list, CREATURES[slot.kind], x, y, Layer.pieces, scale);
  body.angle = rock * 0.09;
  body.height *= 1 + rock * 0.03;
  if (bubbled) paintSprite(list, BUBBLE, x, y, Layer.pieces, 0.9);
}

export function paintBall(state: Climb, list: DrawList): void {
  const { world, ball, scene, phase, pace, phaseSeconds } = state;
  if (phase === 'dropped' || phase === 'lost') return;
  const tail = pace === 0 ? GOLD : CREATURE_COLORS[pace > 0 ? 'bolt' : 'snail'];
  const scale = phase === 'won' ? 1 + Math.min(1, phaseSeconds * 3) * 1.5 : 0.9;
  paintTrail(list, scene.trail, tail, 12 + pace * 1.5);
  tint(paintLight(list, ball, 84 * scale, Layer.floor), GOLD, 0.55);
  const star = paintSprite(list, STAR, ball.x, ball.y, Layer.front, scale);
  // It rolls as it crosses the field.
  star.angle = phase === 'flying' && !world.calm ? ball.x / 24 : Math.sin(world.time * 4) * 0.2;
  paintGuides(state, list);
}

/** Where a serve will go, and on gentle levels, where the ball will come down. */
function paintGuides(state: Climb, list: DrawList): void {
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
