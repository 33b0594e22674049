import type { RuleSet } from './variant';

const FIRST_LETTER = 'a'.charCodeAt(0);

export const MAP_SYMBOL = /^(?:o|x|[1-9][a-h])$/;

/** How a place starts: a hole, an empty cell, or a cell with a seat's grains. */
export type Place = 'hole' | 'empty' | { readonly grains: number; readonly seat: number };

export function symbolsOf(map: string): string[] {
  return map.match(/\d+[a-h]?|./g) ?? [];
}

/** One for each place of the board, in reading order. */
export function placesOf({ cols, rows, map }: RuleSet): Place[] {
  return symbolsOf(map ?? 'o'.repeat(cols * rows)).map((symbol) => {
    if (symbol === 'x') return 'hole';
    if (symbol === 'o') return 'empty';
    return { grains: Number(symbol[0]), seat: symbol.charCodeAt(1) - FIRST_LETTER };
  });
}

/** Checks nothing: `boardFaults` says whether the result can be played. */
export function withPlaces(rules: RuleSet, places: readonly Place[]): RuleSet {
  const symbols = places.map((place) => {
    if (typeof place === 'object')
      return place.grains + String.fromCharCode(FIRST_LETTER + place.seat);
    return place === 'hole' ? 'x' : 'o';
  });
  return { ...rules, map: places.every((it) => it === 'empty') ? undefined : symbols.join('') };
}
