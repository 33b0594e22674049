import { catLayers } from '../../../art/cat';
import { GOLD } from '../../../art/palette';
import { placeParts } from '../../../art/patterns';
import { line, pair, place, tube } from '../../../art/shapes';
import type { Card } from '../../game';
import { AZURE, BASKET, CLOUD_FACE, CLOUD_INSIDE, puffy, STAR, WICKER } from './view/drawings';
import { WORDS } from './words';

const { back, pupils, front } = catLayers('comet', 'joy', false);

const card: Card = {
  title: WORDS.title,
  color: AZURE,
  star: 'comet',
  scoring: 'points',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      line(pair('M58 -8L42 60'), WICKER, 2.5),
      line('M-8 -44L14 -62M8 -42L20 -52', GOLD, 3),
      ...tube(place(puffy(11, 72, 13, 13), 0, -16), AZURE, 4, CLOUD_INSIDE),
      ...placeParts(CLOUD_FACE, 0, -17, 2),
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, 0, 36, 0.45)),
      ...placeParts(BASKET, 0, 76, 1.6),
      ...placeParts(STAR, 46, -70, 2),
    ],
  },
};

export default card;
