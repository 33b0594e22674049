import { type Cell, gridOf } from '../rules/grid';
import { type Place, placesOf, withPlaces } from '../rules/map';
import type { Seat } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';
import { oppositeSeat } from './mirror';

/** A seat stands for its grains. */
export type Brush = 'hole' | 'empty' | Seat;

/**
 * The board after one stroke, with each place's image painted too. A stroke of grains lays one more
 * than its first place had, or clears them if that would fill it, so taps count up and start over.
 */
export function painted(
  rules: RuleSet,
  brush: Brush,
  stroke: readonly Cell[],
  images: readonly Cell[] | null = null,
): RuleSet {
  if (stroke.length === 0) return rules;
  const before = placesOf(rules);
  const touched = new Set(stroke.flatMap((place) => [place, images?.[place] ?? place]));
  const ground: Place = brush === 'hole' ? 'hole' : 'empty';
  const places = before.map((was, place) => (touched.has(place) ? ground : was));
  const cleared = withPlaces(rules, places);
  if (typeof brush === 'string') return cleared;

  const { limit } = gridOf(cleared);
  const roomIn = (cell: Cell): number => Math.max(1, limit[cell] - 1);
  const first = before[stroke[0]];
  const wanted = typeof first === 'object' && first.seat === brush ? first.grains + 1 : 1;
  if (wanted > roomIn(stroke[0])) return cleared;
  for (const cell of stroke) {
    const image = images?.[cell] ?? cell;
    const grains = Math.min(wanted, roomIn(cell), roomIn(image));
    places[image] = { grains, seat: oppositeSeat(brush, rules.players) };
    places[cell] = { grains, seat: brush };
  }
  return withPlaces(rules, places);
}
