import { around, placeParts } from '../../../art/patterns';
import { line } from '../../../art/shapes';
import type { Card } from '../../game';
import { AMBER, FLY, PEARL, POSES } from './view/drawings';
import { WORDS } from './words';

const SECTOR = 'M0 0L0 -94M0 -30Q9 -22 21 -21M0 -56Q17 -41 40 -40M0 -82Q25 -60 58 -58';
const COBWEB = around(SECTOR, 8);

const card: Card = {
  title: WORDS.title,
  color: AMBER,
  scoring: 'points',
  withUnit: WORDS.metres,
  emblem: {
    width: 200,
    height: 200,
    parts: [
      { ...line(COBWEB, PEARL, 2.5), opacity: 0.55 },
      ...placeParts(POSES.perched, 0, 10, 2.6),
      ...placeParts(FLY, 66, -66, 1.9),
    ],
  },
};

export default card;
