import { catLayers } from '../../../art/cat';
import { placeParts } from '../../../art/patterns';
import { tube } from '../../../art/shapes';
import type { Card } from '../../game';
import { BODY, CRYSTAL, HAZARD_DRAWINGS, HELMET, RUST, WHEEL } from './view/drawings';
import { WORDS } from './words';

const { back, pupils, front } = catLayers('comet', 'smug', false);

const card: Card = {
  title: WORDS.title,
  color: RUST,
  star: 'comet',
  scoring: 'points',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...tube('M-92 94Q0 68 92 94', RUST, 6),
      ...placeParts(HAZARD_DRAWINGS.saucer, 62, -66, 1.05),
      ...placeParts(CRYSTAL, 80, -6, 1.6),
      ...placeParts(HELMET, -10, -12, 2.3),
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, -10, -12, 0.46)),
      ...placeParts(BODY, -10, 32, 2.3),
      ...[-58, -10, 38].flatMap((x) => placeParts(WHEEL, x, 62, 2.1)),
    ],
  },
};

export default card;
