import { catLayers } from '../../../art/cat';
import { CAT_COLORS } from '../../../art/palette';
import { placeParts } from '../../../art/patterns';
import { line } from '../../../art/shapes';
import type { Card } from '../../game';
import { BELL_DRAWING, drawPost, YARN, YARN_DRAWING } from './view/drawings';
import { WORDS } from './words';

const { back, pupils, front } = catLayers('mochi', 'smug', false);

const card: Card = {
  title: WORDS.title,
  color: YARN,
  scoring: 'streak',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, -30, 44, 0.56)),
      line('M-30 -24Q-70 -60 -44 -78 -20 -86 -22 -66 -30 -44 0 -46 20 -48 36 -58', YARN, 3.5),
      ...placeParts(drawPost(CAT_COLORS.mochi), -28, -10, 1.8),
      ...placeParts(BELL_DRAWING, -28, -10, 1.7),
      ...placeParts(YARN_DRAWING, 58, -60, 3.2),
    ],
  },
};

export default card;
