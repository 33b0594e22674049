import { placeParts } from '../../../art/patterns';
import { ellipse, tube } from '../../../art/shapes';
import type { Card } from '../../game';
import { COLORS, MOLES } from './view/drawings';
import { WORDS } from './words';

const { earth, soil, amber } = COLORS;

const card: Card = {
  title: WORDS.title,
  color: amber,
  emblem: {
    width: 100,
    height: 100,
    parts: [
      ...tube(ellipse(0, 28, 43, 15), earth, 2.6, soil),
      ...placeParts(MOLES[0].grinning, 0, -4),
      ...tube('M-43 28C-24 35 24 35 43 28C40 50 -40 50 -43 28Z', earth, 2.6, soil),
    ],
  },
  scoring: 'points',
};

export default card;
