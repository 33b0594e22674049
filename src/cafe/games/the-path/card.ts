import { placeParts } from '../../../art/patterns';
import type { Card } from '../../game';
import { BODY_FRONT, HEAD_FRONT, LEGS_APART, SWORD, TAIL_UP } from './view/hero-grids';
import { pixelSprite } from './view/pixels';
import { WORDS } from './words';

const HERO = pixelSprite(
  [TAIL_UP, -7, 2],
  [LEGS_APART, -1, 5],
  [BODY_FRONT, -1, 1],
  [HEAD_FRONT, -1, -8],
  [SWORD, 8, -4],
);

const card: Card = {
  title: WORDS.title,
  color: 0xffb545,
  scoring: 'story',
  endings: WORDS.endings,
  emblem: { width: 200, height: 200, parts: placeParts(HERO, -4, 4, 3.6) },
};

export default card;
