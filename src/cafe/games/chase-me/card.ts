import { catLayers } from '../../../art/cat';
import { placeParts } from '../../../art/patterns';
import { line } from '../../../art/shapes';
import { FIGURES } from '../../figures';
import type { Card } from '../../game';
import { COLORS } from './view/colors';
import { BODIES, FACES } from './view/vacuum-drawings';
import { WORDS } from './words';

const { back, pupils, front } = catLayers('pudding', 'shocked', false);

const card: Card = {
  title: WORDS.title,
  color: COLORS.battery,
  star: 'pudding',
  scoring: 'points',
  withUnit: FIGURES.seconds,
  emblem: {
    width: 200,
    height: 200,
    parts: [
      line('M20 -62L62 -40M30 -84L84 -56M-84 30L-50 50M-80 58L-52 74', COLORS.trim, 5),
      ...placeParts(BODIES.tracker, -44, -46, 2.3),
      ...placeParts(FACES.tracker, -44, -46, 2.3),
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, 30, 36, 0.7)),
    ],
  },
};

export default card;
