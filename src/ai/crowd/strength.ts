import { clamp, lerp } from '../../core/geometry';
import { LEVEL_RATINGS, LOWEST_RATING } from '../../core/levels';

/** How much a seat sees in a crowd. Its faults come from what it misses, as a person's do. */
export interface CrowdStrength {
  /** The chance that it notices each steal, and each other move. */
  readonly steals: number;
  readonly others: number;
  /** How many positions it judges for each cell of the board. Every noticed move is judged anyway. */
  readonly nodesPerCell: number;
  /** Whether it always takes a win in one, and never allows one that it could avoid. */
  readonly seesWinsInOne: boolean;
}

/** The clock alone ends its search. */
export const FULL_STRENGTH: CrowdStrength = {
  steals: 1,
  others: 1,
  nodesPerCell: Infinity,
  seesWinsInOne: true,
};

/** Tied to the cats' places, so that a cat plays the same wherever the scale puts it. */
const MARKS = [
  { rating: LOWEST_RATING, steals: 0, others: 0, nodesPerCell: 0.04 },
  { rating: LEVEL_RATINGS.medium, steals: 0.2, others: 0.03, nodesPerCell: 0.04 },
  { rating: LEVEL_RATINGS.tricky, steals: 0.5, others: 0.1, nodesPerCell: 0.04 },
  { rating: LEVEL_RATINGS.hard, steals: 0.8, others: 0.35, nodesPerCell: 0.04 },
  { rating: LEVEL_RATINGS.expert, steals: 1, others: 1, nodesPerCell: 8 },
  { rating: LEVEL_RATINGS.master, steals: 1, others: 1, nodesPerCell: 8000 },
];

export function crowdStrengthAt(rating: number): CrowdStrength {
  const above = MARKS.findIndex((mark, index) => index > 0 && mark.rating >= rating);
  const [low, high] = above < 0 ? MARKS.slice(-2) : MARKS.slice(above - 1);
  const part = clamp((rating - low.rating) / (high.rating - low.rating), 0, 1);
  return {
    steals: lerp(low.steals, high.steals, part),
    others: lerp(low.others, high.others, part),
    nodesPerCell: low.nodesPerCell * (high.nodesPerCell / low.nodesPerCell) ** part,
    seesWinsInOne: rating >= LEVEL_RATINGS.hard,
  };
}
