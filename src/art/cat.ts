import type { CatId } from '../core/cats';
import type { Drawing, Part } from '../core/drawing';
import { coatOf } from './coat';
import { openEyes, RESTING_EYE, shutEyes } from './eyes';
import { FACES, NOSE, type Mood } from './faces';
import { drawHead, HEADS } from './heads';
import { CAT_COLORS } from './palette';
import { place } from './shapes';

export { MOODS, type Mood } from './faces';

/** Three drawings in one box, to be painted in this order. */
export interface CatLayers {
  readonly back: Drawing;
  readonly pupils: Drawing;
  readonly front: Drawing;
  /** How far `pupils` may be shifted in any direction; 0 when the eyes are shut. */
  readonly gaze: number;
}

const BOX = 200;
type Faces = Partial<Record<Mood, CatLayers>>;
const openFaces: Partial<Record<CatId, Faces>> = {};
const blinkingFaces: Partial<Record<CatId, Faces>> = {};

function drawCat(cat: CatId, mood: Mood, blinking: boolean): CatLayers {
  const head = HEADS[cat];
  const face = FACES[mood];
  const coat = coatOf(CAT_COLORS[cat]);
  const scale = head.scale ?? 1;
  const layer = (parts: Part[]): Drawing => ({
    width: BOX,
    height: BOX,
    parts: scale === 1 ? parts : parts.map((part) => ({ ...part, d: place(part.d, 0, 0, scale) })),
  });

  const shape = blinking ? RESTING_EYE : face.eyes;
  const eyes =
    typeof shape === 'string' ? shutEyes(shape, coat) : openEyes(shape, coat, head.wallEye);
  return {
    back: layer([...drawHead(head, coat, face.ears), ...eyes.whites]),
    pupils: layer(eyes.pupils),
    front: layer([...eyes.lids, ...face.features(coat), NOSE]),
    gaze: eyes.gaze * scale,
  };
}

export function catLayers(cat: CatId, mood: Mood, blinking: boolean): CatLayers {
  // Eyes that are already shut cannot blink, and sharing their drawings saves room in the atlas.
  const blinks = blinking && typeof FACES[mood].eyes !== 'string';
  const faces = ((blinks ? blinkingFaces : openFaces)[cat] ??= {});
  return (faces[mood] ??= drawCat(cat, mood, blinks));
}
