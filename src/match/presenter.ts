import type { Move } from '../rules/move';
import type { Match } from './match';

/** The port through which a match is shown. It decides nothing. */
export interface Presenter {
  /** Plays a move out, and calls `onShown` when it has ended, which may be at once. */
  play(move: Move, pace: 'usual' | 'slow', onShown: () => void): void;
  /** Shows the match at rest. */
  rest(match: Match): void;
  /** Marks the end of a game that has only now ended. */
  conclude(match: Match): void;
  /** Drops the move that is playing out, whose `onShown` is then never called. */
  interrupt(): void;
}
