import { catLayers } from '../../../art/cat';
import { placeParts } from '../../../art/patterns';
import type { Card } from '../../game';
import { CYAN, FLAME_DRAWING, SHIP_DRAWING, SHOT_DRAWINGS } from './view/drawings';
import { WORDS } from './words';

const { back, pupils, front } = catLayers('mochi', 'smug', false);

const card: Card = {
  title: WORDS.title,
  color: CYAN,
  scoring: 'points',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...placeParts(FLAME_DRAWING, 0, 72, 1.4),
      ...placeParts(SHIP_DRAWING, 0, -4, 2.1),
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, 0, -4, 0.42)),
      ...placeParts(SHOT_DRAWINGS.dart, -62, -62, 1.5),
      ...placeParts(SHOT_DRAWINGS.saw, 66, -58, 1.4),
      ...placeParts(SHOT_DRAWINGS.seeker, -62, 76, 1.2),
    ],
  },
};

export default card;
