import type { Card } from '../../game';
import { COLORS, MORTARBOARD } from './view/drawings';
import { WORDS } from './words';

const card: Card = {
  title: WORDS.title,
  color: COLORS.cloth,
  emblem: { ...MORTARBOARD, height: MORTARBOARD.width },
  scoring: 'points',
};

export default card;
