import { placeParts } from '../../../art/patterns';
import { fill } from '../../../art/shapes';
import type { Card } from '../../game';
import { COLORS, drawBird, PLUMAGE } from './view/bird-drawings';
import { WORDS } from './words';

const COLOR = PLUMAGE[4];
const BIRD = placeParts(drawBird(COLOR, 0, 'gleeful'), 0, -9);
const DROP = fill('M0 19Q7 29 6 33Q5 38 0 38Q-5 38 -6 33Q-7 29 0 19Z', COLORS.dropping);

const card: Card = {
  title: WORDS.title,
  color: COLOR,
  emblem: { width: 80, height: 80, parts: [...BIRD, DROP] },
  scoring: 'fastest',
};

export default card;
