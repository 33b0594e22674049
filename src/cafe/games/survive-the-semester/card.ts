import type { Card } from '../../game';
import { COLORS } from './colors';
import { MORTARBOARD } from './student-drawings';
import { WORDS } from './words';

const card: Card = {
  title: WORDS.title,
  color: COLORS.cloth,
  emblem: { ...MORTARBOARD, height: MORTARBOARD.width },
  scoring: 'points',
};

export default card;
