import type { Mood } from '../../../art/cat';
import { GOLD } from '../../../art/palette';
import { placeParts } from '../../../art/patterns';
import { ellipse, fill, place, star, tube } from '../../../art/shapes';
import type { Part } from '../../../core/drawing';
import { type Card, FAR, NEAR, type Side } from '../../game';
import { COLORS } from './view/rink-drawings';
import { BODIES, EARS, snowFace } from './view/snowball-drawings';
import { WORDS } from './words';

function snowball(side: Side, mood: Mood, x: number, y: number): Part[] {
  const { whites, pupils, front } = snowFace(side, mood, false);
  return [EARS[side], BODIES[side], whites, pupils, front].flatMap((layer) =>
    placeParts(layer, x, y, 0.5),
  );
}

const card: Card = {
  title: WORDS.title,
  color: COLORS.frost,
  scoring: 'streak',
  emblem: {
    width: 200,
    height: 200,
    parts: [
      ...tube(ellipse(0, 56, 94, 34), COLORS.frost, 5, COLORS.ice),
      ...snowball(FAR, 'shocked', 46, -4),
      ...snowball(NEAR, 'smug', -44, 24),
      fill(place(star(7, 26, 11), -14, -58), GOLD),
    ],
  },
};

export default card;
