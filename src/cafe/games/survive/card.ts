import { catLayers } from '../../../art/cat';
import { place } from '../../../art/shapes';
import type { Drawing, Part } from '../../../core/drawing';
import type { Card } from '../../game';
import { FLAME_DRAWING, CYAN, SHIP_DRAWING, SHOT_DRAWINGS } from './drawings';
import { WORDS } from './words';

function placed({ parts }: Drawing, x: number, y: number, scale: number): Part[] {
  return parts.map((part) => ({
    ...part,
    d: place(part.d, x, y, scale),
    strokeWidth: (part.strokeWidth ?? 0) * scale,
  }));
}

const { back, pupils, front } = catLayers('mochi', 'smug', false);

const card: Card = {
  title: WORDS.title,
  color: CYAN,
  scoring: 'points',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...placed(FLAME_DRAWING, 0, 72, 1.4),
      ...placed(SHIP_DRAWING, 0, -4, 2.1),
      ...[back, pupils, front].flatMap((layer) => placed(layer, 0, -4, 0.42)),
      ...placed(SHOT_DRAWINGS.dart, -62, -62, 1.5),
      ...placed(SHOT_DRAWINGS.saw, 66, -58, 1.4),
      ...placed(SHOT_DRAWINGS.seeker, -62, 76, 1.2),
    ],
  },
};

export default card;
