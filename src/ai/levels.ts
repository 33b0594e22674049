/** The longest that any level thinks. It leaves time to answer within 1.5 s. */
export const MOST_MILLISECONDS = 1300;
/** How much of that may go on finding the moves that allow a win in one. */
export const MOST_SIFTING_MILLISECONDS = 900;
/** On a large board, even the depth that a level is sure of ends after this many nodes. */
export const MOST_SURE_NODES = 50_000;

/** How much a searching level sees. Its faults come from what it misses, as a person's do. */
export interface LevelLimits {
  /** How many steals it notices, and how many other moves. */
  readonly steals: number;
  readonly others: number;
  /** Whether it always takes a win in one, and never allows one that it could avoid. */
  readonly seesWinsInOne: boolean;
  /** How many moves deep it is sure to look. 0 judges only the board after its own move. */
  readonly depth: number;
  /** It looks deeper than that until it has seen this many positions. */
  readonly nodes: number;
  /** The most that is added at random to a move's score, in log-odds. */
  readonly noise: number;
}

const ALL = Infinity;

/** `master`, which only the clock limits. */
export const NO_LIMITS: LevelLimits = {
  steals: ALL,
  others: ALL,
  seesWinsInOne: true,
  depth: ALL,
  nodes: ALL,
  noise: 0.03,
};
