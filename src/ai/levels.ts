import type { Level } from '../core/levels';

/** The longest that any level thinks. It leaves time to answer within 1.5 s. */
export const MOST_MILLISECONDS = 1300;
/** How much of that may go on finding the moves that allow a win in one. */
export const MOST_SIFTING_MILLISECONDS = 900;

/** How much a searching level sees. Its faults come from what it misses, as a person's do. */
export interface LevelLimits {
  /** How many steals it notices, and how many other moves. */
  readonly steals: number;
  readonly others: number;
  /** Whether it always takes a win in one, and never allows one that it could avoid. */
  readonly seesWinsInOne: boolean;
  /** 0 judges only the board after its own move. */
  readonly depth: number;
  readonly nodes: number;
  /** The most that is added at random to a move's score, in log-odds. */
  readonly noise: number;
}

const ALL = Infinity;

export const LEVEL_LIMITS: Readonly<Record<Exclude<Level, 'easy' | 'medium'>, LevelLimits>> = {
  tricky: { steals: 2, others: 1, seesWinsInOne: false, depth: 0, nodes: ALL, noise: 0.3 },
  hard: { steals: 1, others: 2, seesWinsInOne: true, depth: 0, nodes: ALL, noise: 0.3 },
  expert: { steals: ALL, others: ALL, seesWinsInOne: true, depth: 2, nodes: 50_000, noise: 0.2 },
  master: { steals: ALL, others: ALL, seesWinsInOne: true, depth: ALL, nodes: ALL, noise: 0.03 },
};
