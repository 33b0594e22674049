import { WHITE } from '../core/color';
import type { Part } from '../core/drawing';
import { INK, type Coat } from './coat';
import { arc, circle, ellipse, fill, line, mirror, pair, place, tube, turn } from './shapes';

const EYE_X = 33;
const EYE_Y = 8;
/** Short of pure white, which bloom would smear over the pupils. */
const EYE_WHITE = 0xe8e6f8;
/** Pupils this small have no room for glints. */
const PINPOINT = 7;

/** How much of the eye a lid hides, from 0 to 1, and its slant: positive is sad, negative cross. */
type Lid = readonly [cover: number, slant: number];

export interface OpenEyes {
  readonly radius: number;
  readonly pupilRadius: number;
  /** Where the pupils rest, from the middle of the eye. */
  readonly rest?: readonly [x: number, y: number];
  readonly lids?: readonly [left: Lid, right: Lid];
}

export interface EyeLayers {
  readonly whites: Part[];
  readonly pupils: Part[];
  readonly lids: Part[];
  readonly gaze: number;
}

/** A right eye, about its own centre. */
export const RESTING_EYE = 'M-18 2Q0 18 18 2';
export const SQUEEZED_EYE = 'M16 -16L-14 -3 18 5';

export function shutEyes(shape: string, coat: Coat): EyeLayers {
  const lids = tube(pair(place(shape, EYE_X, EYE_Y)), coat.neon, 7);
  return { whites: [], pupils: [], lids, gaze: 0 };
}

function drawLid([cover, slant]: Lid, radius: number, coat: Coat): Part[] {
  const halfAngle = (Math.acos(1 - 2 * cover) * 180) / Math.PI;
  const skin = arc(radius + 1, radius + 1, 270 - halfAngle, 270 + halfAngle);
  const edgeY = Math.round((radius + 1) * (2 * cover - 1));
  const edge = `M${-radius} ${edgeY}L${radius + 3} ${edgeY}`;
  const onEye = (d: string): string => place(turn(d, slant), EYE_X, EYE_Y);
  return [fill(onEye(skin), coat.patch), ...tube(onEye(edge), coat.neon, 5.5)];
}

export function openEyes(eyes: OpenEyes, coat: Coat, wallEye = 0): EyeLayers {
  const { radius, pupilRadius, rest: [restX, restY] = [0, 0], lids } = eyes;
  const onPupils = (d: string): string =>
    [-1, 1].map((side) => place(d, side * (EYE_X + wallEye) + restX, EYE_Y + restY)).join('');
  const size = pupilRadius * (wallEye ? 0.75 : 1);
  const glints = place(circle(-35, -40, 34) + circle(40, 42, 16), 0, 0, size / 100);
  const whites = pair(circle(EYE_X, EYE_Y, radius));
  return {
    whites: [line(whites, coat.neon, 4), fill(whites, EYE_WHITE)],
    pupils: [
      fill(onPupils(ellipse(0, 0, size * 0.94, size)), INK),
      ...(size > PINPOINT ? [fill(onPupils(glints), WHITE)] : []),
    ],
    lids: lids
      ? [
          ...drawLid(lids[0], radius, coat).map((part) => ({ ...part, d: mirror(part.d) })),
          ...drawLid(lids[1], radius, coat),
        ]
      : [],
    // As far as a pupil can go and stay within the white.
    gaze: Math.min(10, radius - size - Math.hypot(Math.abs(restX) + wallEye, restY)),
  };
}
