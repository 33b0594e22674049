import type { Level } from '../core/levels';

/** The longest that any level thinks. It leaves time to answer within 1.5 s. */
export const MOST_MILLISECONDS = 1300;

/** How much a searching level sees. Its faults come from what it misses, as a person's do. */
export interface Sight {
  /** How many steals it notices, and how many other moves. */
  readonly steals: number;
  readonly others: number;
  /** Whether it always takes a win in one, and never allows one that it could avoid. */
  readonly alert: boolean;
  /** 0 judges only the board after its own move. */
  readonly depth: number;
  readonly nodes: number;
  /** The most that fancy adds to a move, in log-odds. */
  readonly whim: number;
}

const ALL = Infinity;

export const SIGHTS: Readonly<Record<Exclude<Level, 'easy' | 'medium'>, Sight>> = {
  tricky: { steals: 2, others: 1, alert: false, depth: 0, nodes: ALL, whim: 0.3 },
  hard: { steals: 1, others: 2, alert: true, depth: 0, nodes: ALL, whim: 0.3 },
  expert: { steals: ALL, others: ALL, alert: true, depth: 2, nodes: 50_000, whim: 0.2 },
  master: { steals: ALL, others: ALL, alert: true, depth: ALL, nodes: ALL, whim: 0.03 },
};
