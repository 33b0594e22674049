import { boardFaults } from '../rules/board-faults';
import { gridOf } from '../rules/grid';
import { type Place, placesOf, withPlaces } from '../rules/map';
import { MAX_PLACES, MAX_SIDE, type RuleSet } from '../rules/rule-set';

/** What a board gave up, beyond what was asked for, in order to stay playable. */
export type Loss = 'evenRows' | 'shape' | 'holes' | 'someGrains' | 'grains';

/** The longest that a side can be, given the other. */
export function longestSide(other: number): number {
  return Math.min(MAX_SIDE, Math.floor(MAX_PLACES / other));
}

export function needsEvenRows({ hex, wrap }: RuleSet): boolean {
  return Boolean(hex && wrap);
}

export function hasHoles(rules: RuleSet): boolean {
  return placesOf(rules).includes('hole');
}

export function withoutGrains(rules: RuleSet): RuleSet {
  const places = placesOf(rules).map((place) => (place === 'hole' ? place : 'empty'));
  return withPlaces(rules, places);
}

/** Hands each seat's starting grains to another seat, or with null takes them off. */
export function withSeatsMoved(rules: RuleSet, to: (seat: number) => number | null): RuleSet {
  const places = placesOf(rules).map((place): Place => {
    if (typeof place !== 'object') return place;
    const seat = to(place.seat);
    return seat === null ? 'empty' : { ...place, seat };
  });
  return withPlaces(rules, places);
}

/** Makes the changes, and keeps as much of the map as can still be played. */
export function changeBoard(before: RuleSet, changes: Partial<RuleSet>): RuleSet {
  const wanted = withEvenRows({ ...before, ...changes });
  const resized = withPlaces(wanted, placesAsIn(before, wanted));
  return withFittingGrains(withPlayableShape(resized));
}

export function lossesOf(before: RuleSet, after: RuleSet): Loss[] {
  const now = placesAsIn(after, before);
  const isCut = after.cols < before.cols || after.rows < before.rows;
  const hasNewHole = placesOf(before).some((was, at) => was !== 'hole' && now[at] === 'hole');
  const losses: Loss[] = [];
  if (needsEvenRows(after) && before.rows % 2 === 1) losses.push('evenRows');
  if (hasHoles(before) && !hasHoles(after)) losses.push('holes');
  else if (hasHoles(before) && (isCut || hasNewHole)) losses.push('shape');
  if (grainsOn(after) < grainsOn(before)) losses.push(grainsOn(after) ? 'someGrains' : 'grains');
  return losses;
}

function grainsOn(rules: RuleSet): number {
  return placesOf(rules).reduce((sum, it) => sum + (typeof it === 'object' ? it.grains : 0), 0);
}

function withEvenRows(rules: RuleSet): RuleSet {
  if (!needsEvenRows(rules) || rules.rows % 2 === 0) return rules;
  return { ...rules, rows: rules.rows + (rules.rows < longestSide(rules.cols) ? 1 : -1) };
}

/** The places of a board, cut or filled out to another size at the right and the bottom. */
function placesAsIn(board: RuleSet, { cols, rows }: RuleSet): Place[] {
  const places = placesOf(board);
  return Array.from({ length: cols * rows }, (_, place) => {
    const [col, row] = [place % cols, Math.floor(place / cols)];
    return col < board.cols && row < board.rows ? places[row * board.cols + col] : 'empty';
  });
}

/** Stray cells become holes. If too little is left, every hole is filled instead. */
function withPlayableShape(rules: RuleSet): RuleSet {
  for (let trimmed = rules; ;) {
    const faults = boardFaults(trimmed);
    if (faults.some(({ code }) => code === 'tooFewCells' || code === 'noCells')) {
      const filled = placesOf(rules).map((place) => (place === 'hole' ? 'empty' : place));
      return withPlaces(rules, filled);
    }
    const stray = faults.find(({ code }) => code === 'lonelyCell' || code === 'twoPieces');
    if (!stray) return trimmed;
    const places = placesOf(trimmed).map((place, at) =>
      stray.cells.includes(at) ? 'hole' : place,
    );
    trimmed = withPlaces(rules, places);
  }
}

/** No cell may start full, and either every seat has grains or none has. */
function withFittingGrains(rules: RuleSet): RuleSet {
  const { limit } = gridOf(rules);
  const places = placesOf(rules).map((place, at) =>
    typeof place === 'object' ? { ...place, grains: Math.min(place.grains, limit[at] - 1) } : place,
  );
  const fitted = withPlaces(rules, places);
  return boardFaults(fitted).length > 0 ? withoutGrains(fitted) : fitted;
}
