import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, type Point, onCircle } from '../../../core/geometry';
import { paintLine, tint } from '../../../engine/brush';
import { circleOf, liveEntities } from '../../../engine/entities';
import { paintLabel } from '../../../engine/labels';
import { FIELD } from '../../game';
import { CYAN, SHOT_COLORS, WARNING } from './drawings';
import { clockOf, type Shot, type Survive } from './state';
import { ENTRY, WARP } from './tuning';
import { isWallWarp } from './volleys';
import { WORDS } from './words';

const WARNING_INSET = 14;
const SIGHT_LENGTH = 640;
const TAIL_SECONDS = 0.22;
const BANNER_SECONDS = 1.7;

const GLOW = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });
const BEAM = createLook({ shape: 'fade', layer: Layer.floor, additive: 1 });
const CHEVRONS = createLook({ drawing: WARNING, layer: Layer.front });

/** The warnings, tails and glows around the entities. */
export function paintField(state: Survive, list: DrawList): void {
  const { world } = state;
  // The saws of a chain share one warning, as several would add up to a blur.
  const warnedHeadings = new Set<number>();
  for (const entity of liveEntities(world, state.Shot)) {
    const shot = state.Shot[entity];
    const at = circleOf(world, entity);
    if (shot.wait > 0) {
      if (!warnedHeadings.has(shot.heading)) paintWarning(list, shot, at);
      if (shot.kind === 'saw') warnedHeadings.add(shot.heading);
      continue;
    }
    const color = SHOT_COLORS[shot.kind];
    const tail = {
      x: at.x - world.Velocity.x[entity] * TAIL_SECONDS,
      y: at.y - world.Velocity.y[entity] * TAIL_SECONDS,
    };
    tint(paintLine(list, BEAM, tail, at, 5), color, 0.6);
    tint(list.add(GLOW, at.x, at.y, 58), color, 0.4);
  }

  for (const entity of liveEntities(world, state.PowerUp)) {
    const { x, y } = circleOf(world, entity);
    tint(list.add(GLOW, x, y, 105 + Math.sin(world.time * 5) * 14), GOLD, 0.4);
  }
}

export function paintBanner(state: Survive, list: DrawList): void {
  const clock = clockOf(state);
  const middle = FIELD.width / 2;
  if (state.steps === 0 || state.lives === 0) return;

  if (clock < 0) {
    const alpha = Math.min(1, -clock * 4);
    tint(paintLabel(list, WORDS.objective, middle, 130, 26), GOLD, alpha);
    tint(paintLabel(list, WORDS.goal, middle, 178, 64), CYAN, alpha);
    return;
  }

  const age = clock - (state.warp - 1) * WARP.seconds;
  const alpha = clamp(Math.min(age * 8, (BANNER_SECONDS - age) * 3), 0, 1);
  if (alpha === 0) return;
  tint(paintLabel(list, WORDS.warp(state.warp), middle, 70, 30), CYAN, alpha * 0.85);
  if (isWallWarp(state.warp)) tint(paintLabel(list, WORDS.wall, middle, 100, 22), GOLD, alpha);
}

function paintWarning(list: DrawList, shot: Shot, entry: Point): void {
  const color = SHOT_COLORS[shot.kind];
  const urgency = clamp(1 - shot.wait, 0, 1);
  const ahead = onCircle(entry, ENTRY.outside + WARNING_INSET, shot.heading);
  const x = clamp(ahead.x, WARNING_INSET, FIELD.width - WARNING_INSET);
  const y = Math.max(ahead.y, WARNING_INSET);
  tint(list.add(GLOW, x, y, 50 + urgency * 40), color, 0.3 + urgency * 0.3);
  tint(list.add(CHEVRONS, x, y, 26), color, 1).angle = shot.heading;

  if (shot.kind !== 'dart') return;
  const far = onCircle(entry, SIGHT_LENGTH, shot.heading);
  tint(paintLine(list, BEAM, far, entry, 1.2 + urgency), color, 0.4 + urgency * 0.5);
}
