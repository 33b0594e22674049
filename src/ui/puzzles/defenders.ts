import { type Day, weekdayOf } from '../../core/calendar';
import type { CatId } from '../../core/cats';
import { PACK_SIZE, packOf, PLAIN_COUNT } from '../../learn/puzzles/collection';

const DEFENDERS: readonly CatId[] = ['pudding', 'biscuit', 'pickle', 'mango', 'nova', 'sensei'];
/** One for each kind of board after the plain ones. */
const FAR_DEFENDERS: readonly CatId[] = ['biscuit', 'mango', 'nova'];
const PACKS_PER_DEFENDER = 3;

export function defenderFor(index: number): CatId {
  const pack = packOf(index);
  const [cats, place] =
    index < PLAIN_COUNT ? [DEFENDERS, pack] : [FAR_DEFENDERS, pack - PLAIN_COUNT / PACK_SIZE];
  return cats[Math.floor(place / PACKS_PER_DEFENDER)];
}

/** They grow fiercer through the week, as the puzzles do. */
export function defenderOn(day: Day): CatId {
  return DEFENDERS[Math.max(0, weekdayOf(day) - 1)];
}
