import { geometryOf, placeAt } from '../board/geometry';
import { distance } from '../core/geometry';
import type { Cell } from '../rules/grid';
import type { Seat } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';

export const MIRRORS = ['none', 'leftRight', 'topBottom', 'halfTurn'] as const;

export type Mirror = (typeof MIRRORS)[number];

/** Each place's image. Null if the places do not land on one another, as hexagons often do not. */
export function imagesIn(rules: RuleSet, mirror: Mirror): Cell[] | null {
  const geometry = geometryOf(rules);
  const { centres, width, height } = geometry;
  const images = centres.map(({ x, y }) => {
    const image = {
      x: mirror === 'leftRight' || mirror === 'halfTurn' ? width - x : x,
      y: mirror === 'topBottom' || mirror === 'halfTurn' ? height - y : y,
    };
    const place = placeAt(geometry, image);
    return place !== null && distance(centres[place], image) < 0.01 ? place : null;
  });
  return images.every((place) => place !== null) ? images : null;
}

/** The seat across the table. Of an odd number, the middle one faces itself. */
export function oppositeSeat(seat: Seat, players: number): Seat {
  return players % 2 === 0 ? (seat + players / 2) % players : players - 1 - seat;
}
