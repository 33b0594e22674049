import { catLayers } from '../../../art/cat';
import { GOLD } from '../../../art/palette';
import { placeParts } from '../../../art/patterns';
import { circle, fill, tube } from '../../../art/shapes';
import type { Card } from '../../game';
import { FISH, LANTERN, LEAF } from './view/drawings';
import { WORDS } from './words';

const HEDGES =
  'M-20 -88L-88 -88 -88 88 20 88M20 -88L88 -88 88 88 56 88M-88 -20L-62 -20M-58 -60L50 -60M88 -24L62 -24M-56 88L-56 58';
const { back, pupils, front } = catLayers('mochi', 'shocked', false);

const card: Card = {
  title: WORDS.title,
  color: LEAF,
  scoring: 'streak',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...[66, 48, 30].map((radius) => fill(circle(14, 20, radius), GOLD, 0.1)),
      ...tube(HEDGES, LEAF, 8),
      ...[back, pupils, front].flatMap((layer) => placeParts(layer, -6, 4, 0.6)),
      ...placeParts(FISH, -10, 52, 1.7),
      ...placeParts(LANTERN, 54, 42, 2),
    ],
  },
};

export default card;
