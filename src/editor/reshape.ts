import { type Place, placesOf, withPlaces } from '../rules/map';
import { MAX_PLACES, MAX_SIDE, MAX_TURNS, MIN_SIDE, type RuleSet } from '../rules/rule-set';

export type Shape = Pick<RuleSet, 'cols' | 'rows' | 'players' | 'hex' | 'wrap'>;

export const BLANK: RuleSet = {
  cols: 7,
  rows: 7,
  players: 2,
  turns: 0,
  limits: 'edge',
  topple: 'keep',
};

export function needsEvenRows({ hex, wrap }: Shape): boolean {
  return Boolean(hex && wrap);
}

export function mostCols({ rows }: Shape): number {
  return Math.min(MAX_SIDE, Math.floor(MAX_PLACES / rows));
}

export function rowRange(shape: Shape): { least: number; most: number } {
  const most = Math.min(MAX_SIDE, Math.floor(MAX_PLACES / shape.cols));
  if (!needsEvenRows(shape)) return { least: MIN_SIDE, most };
  return { least: MIN_SIDE + (MIN_SIDE % 2), most: most - (most % 2) };
}

/** The nearest limit that gives every seat as many turns, and is no shorter unless it must be. */
export function inWholeRounds(turns: number, players: number): number {
  return Math.min(Math.ceil(turns / players), Math.floor(MAX_TURNS / players)) * players;
}

/** What is painted keeps its place names. The number of rounds stays as it was. */
export function reshaped(rules: RuleSet, changes: Partial<Shape>): RuleSet {
  const wanted = { ...rules, ...changes };
  const { cols, players } = wanted;
  const onwards = wanted.rows < rules.rows ? -1 : 1;
  const evened = wanted.rows + (needsEvenRows(wanted) ? onwards * (wanted.rows % 2) : 0);
  const rows = Math.min(evened, rowRange(wanted).most);
  const before = placesOf(rules);
  const places = Array.from({ length: cols * rows }, (_, place): Place => {
    const [col, row] = [place % cols, Math.floor(place / cols)];
    return col < rules.cols && row < rules.rows ? before[row * rules.cols + col] : 'empty';
  });
  const turns =
    players === rules.players
      ? rules.turns
      : inWholeRounds((rules.turns * players) / rules.players, players);
  return withPlaces({ ...wanted, rows, turns }, places);
}
