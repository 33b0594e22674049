import { grainDrawing } from '../art/grains';
import { CAT_COLORS, GOLD } from '../art/palette';
import { createLook, Layer } from '../core/draw-list';
import { type Point, type Rect, TAU } from '../core/geometry';
import type { Stage } from './stage';

const ORBITS = [
  { cat: 'mochi', color: CAT_COLORS.mochi, tilt: -0.36, speed: 1.25, start: 0.9 },
  { cat: 'biscuit', color: CAT_COLORS.biscuit, tilt: 0.36, speed: -1.05, start: 2.4 },
  { cat: 'pudding', color: GOLD, tilt: 0, speed: 0.8, start: 4.6 },
] as const;
const TAIL_PIECES = 22;
const TAIL_RADIANS = 2.3;

const TAIL = createLook({ additive: 1 });
const GRAIN = createLook({ shape: 'sprite' });

/** Grains that circle the intro's cats like electrons, and hold their attention. */
export function AtomSystem(stage: Stage): void {
  if (!stage.atom) return;
  const room = stage.atom();
  const size = room.width * 0.062;
  for (const orbit of ORBITS) {
    const turn = orbit.start + stage.time * orbit.speed;
    const head = placeOnOrbit(room, orbit.tilt, turn);
    let from = head;
    for (let piece = 1; piece <= TAIL_PIECES; piece++) {
      const back = turn - (Math.sign(orbit.speed) * TAIL_RADIANS * piece) / TAIL_PIECES;
      const to = placeOnOrbit(room, orbit.tilt, back);
      const left = 1 - piece / TAIL_PIECES;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const mark = stage.drawList.add(TAIL, (from.x + to.x) / 2, (from.y + to.y) / 2, length);
      mark.height = 1 + size * 0.16 * left;
      mark.angle = Math.atan2(to.y - from.y, to.x - from.x);
      mark.color = orbit.color;
      mark.alpha = left * 0.9;
      mark.layer = layerAt(back);
      from = to;
    }
    const grain = stage.drawList.add(GRAIN, head.x, head.y, size * (1 + Math.sin(turn) * 0.22));
    grain.drawing = grainDrawing(orbit.cat);
    grain.angle = turn;
    grain.layer = layerAt(turn);
    if (orbit === ORBITS[Math.floor(stage.time / TAU) % 2]) Object.assign(stage.focus, head);
  }
}

/** The lower half of an orbit passes in front of the cats. */
function layerAt(turn: number): number {
  return Math.sin(turn) > 0 ? Layer.effects : Layer.floor;
}

function placeOnOrbit(room: Rect, tilt: number, turn: number): Point {
  const along = Math.cos(turn) * room.width * 0.5;
  const aside = Math.sin(turn) * room.height * 0.46;
  return {
    x: room.x + room.width / 2 + along * Math.cos(tilt) - aside * Math.sin(tilt),
    y: room.y + room.height / 2 + along * Math.sin(tilt) + aside * Math.cos(tilt),
  };
}
