export interface RuleSet {
  readonly cols: number;
  readonly rows: number;
  readonly players: number;
  /** Grains placed by all seats together before the count; 0 is no limit. */
  readonly turns: number;
  /** `edge`: a cell is full at its number of neighbours. `flat`: every cell is full at 4, or 6 with `hex`. */
  readonly limits: 'edge' | 'flat';
  /** `spill`: a toppling cell empties. `keep`: it loses its limit and keeps the rest. */
  readonly topple: 'spill' | 'keep';
  /** Pointy-topped hexagons, with every second row half a cell to the right. */
  readonly hex?: boolean;
  /** Opposite sides are joined. */
  readonly wrap?: boolean;
  /** A cell that topples empty stays its owner's. */
  readonly hold?: boolean;
  /** After its first drop, which leaves a cell ready, a seat may play only its own cells. */
  readonly own?: boolean;
  /** The holes and the starting grains, as written in the name. Absent where there are none. */
  readonly map?: string;
}

export const VARIANTS = ['hex', 'wrap', 'hold', 'own'] as const;

export type Variant = (typeof VARIANTS)[number];
