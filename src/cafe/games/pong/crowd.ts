import type { Mood } from '../../../art/cat';
import type { CatId } from '../../../core/cats';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { CENTRE } from './tuning';

/** In the order in which a rally wakes them. */
const SPECTATORS: readonly CatId[] = ['sensei', 'pudding', 'pickle', 'nova', 'comet', 'mango'];
const SEATS_FROM_NET = [-48, 48, 62, -62, -140, 140];
const SEAT_FROM_EDGE = 16;
const SIZE = 37;
/** How many more hits turn one who watches into one who gapes. */
const HITS_TO_AMAZE = 7;

/** They sit on the walls, left and right by turns. */
export function createCrowd(world: World): CatActor[] {
  return SPECTATORS.map((cat, seat) => ({
    ...createCatActor(world, cat, moodAt(seat, 0)),
    x: seat % 2 ? FIELD.width - SEAT_FROM_EDGE : SEAT_FROM_EDGE,
    y: CENTRE.y + SEATS_FROM_NET[seat],
    size: SIZE,
    presence: -0.3,
  }));
}

export function moodAt(seat: number, rally: number): Mood {
  if (rally < seat) return 'asleep';
  return rally < seat + HITS_TO_AMAZE ? 'calm' : 'shocked';
}
