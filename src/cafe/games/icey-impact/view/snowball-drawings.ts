import type { Mood } from '../../../../art/cat';
import { BLUSH, type Coat, coatOf, INK } from '../../../../art/coat';
import { openEyes, RESTING_EYE, shutEyes } from '../../../../art/eyes';
import { FACES, NOSE } from '../../../../art/faces';
import { HEADS } from '../../../../art/heads';
import { placeParts } from '../../../../art/patterns';
import { arc, circle, fill, hot, line, pair, turn } from '../../../../art/shapes';
import { cssColor, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import { DUELISTS, pairOf } from '../../../duel';
import { SIDE_COLORS } from '../../../duel-view';
import type { Side } from '../../../game';
import { COLORS } from './rink-drawings';

/** Every layer shares one box, in which the ball has this radius. */
export const DRAWN_RADIUS = 88;
const BOX = 250;
const LUMPS = 12;
const EAR = 'M22 -82Q46 -112 76 -116 90 -84 76 -48Z';
const INNER_EAR = 'M44 -78Q56 -96 69 -100 75 -82 70 -62Z';

export interface SnowFace {
  readonly whites: Drawing;
  readonly pupils: Drawing;
  readonly front: Drawing;
  readonly gaze: number;
}

const layer = (parts: Part[]): Drawing => ({ width: BOX, height: BOX, parts });
const snowOf = (side: Side): number => mixColors(COLORS.snow, SIDE_COLORS[side], 0.12);

const OUTLINE = `M0 -85${Array.from({ length: LUMPS }, (_, index) =>
  turn(index % 3 ? 'Q25 -93 42.5 -73.6' : 'Q26 -99 42.5 -73.6', (index * 360) / LUMPS),
).join('')}Z`;

/** The packed snow, which rolls under the face. */
export const BODIES = pairOf((side) => {
  const snow = snowOf(side);
  const dimples = [10, 100, 160, 250, 310].map((angle) => turn(arc(72, 72, 0, 16), angle));
  return layer([
    line(OUTLINE, SIDE_COLORS[side], 15),
    fill(OUTLINE, mixColors(snow, COLORS.ice, 0.3)),
    fill(circle(0, 0, 76), snow),
    line(dimples.join(''), WHITE, 6),
  ]);
});

export const EARS = pairOf((side) =>
  layer([
    line(pair(EAR), SIDE_COLORS[side], 14),
    fill(pair(EAR), snowOf(side)),
    fill(pair(INNER_EAR), BLUSH),
  ]),
);

const faces: Record<string, SnowFace> = {};

/** Each cat's own face and trimmings, in ink that shows on snow. */
function drawFace(side: Side, mood: Mood, blinking: boolean): SnowFace {
  const snow = snowOf(side);
  const coat: Coat = { neon: INK, fur: snow, patch: mixColors(snow, SIDE_COLORS[side], 0.6) };
  const unlit = (parts: Part[]): Part[] => parts.filter((it) => it.stroke !== cssColor(hot(INK)));
  const shape = blinking ? RESTING_EYE : FACES[mood].eyes;
  const eyes = typeof shape === 'string' ? shutEyes(shape, coat) : openEyes(shape, coat);
  const trimmings = layer(HEADS[DUELISTS[side]].markings(coatOf(SIDE_COLORS[side])));
  const raised = (parts: Part[]): Part[] => placeParts(layer(unlit(parts)), 0, -14);
  return {
    whites: layer([...placeParts(trimmings, 0, -12, 1.2), ...raised(eyes.whites)]),
    pupils: layer(raised(eyes.pupils)),
    front: layer(raised([...eyes.lids, ...FACES[mood].features(coat), NOSE])),
    gaze: eyes.gaze,
  };
}

export function snowFace(side: Side, mood: Mood, blinking: boolean): SnowFace {
  return (faces[`${side} ${mood} ${blinking}`] ??= drawFace(side, mood, blinking));
}
