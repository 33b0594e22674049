import type { Game } from '../rules/game';
import type { Cell } from '../rules/grid';
import type { Seat } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';
import type { Player } from './player';

/** Everything that is chosen before the first move. */
export interface Setup {
  readonly rules: RuleSet;
  /** By seat. */
  readonly players: readonly Player[];
  /** Seconds for each move; 0 is no clock. */
  readonly clock: number;
  /** Whether the second half of the seats sit at the far end of the device. */
  readonly faceToFace: boolean;
}

/** What only the outside world can supply to a new game. */
export interface Stamp {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

export interface GameRecord extends Game, Setup {
  readonly id: string;
  readonly startedAt: number;
  /** Moves taken back, in the order that redo plays them. */
  readonly undone: readonly Cell[];
  /** Drawn games in this series before the present one. */
  readonly draws: number;
  /** How many seats everyone has moved up since the first game of the series. */
  readonly rotation: number;
  /** Seconds of the present move's time that were gone when the clock last came to rest. */
  readonly clockUsed: number;
  readonly usedUndo: boolean;
  readonly usedHint: boolean;
  /** In a game played by link, the seat that moves on this device; otherwise null. */
  readonly ownSeat: Seat | null;
  /** It came by link and no move was made here, so it earns no statistic and no badge. */
  readonly onlyWatched: boolean;
}

export function plainSetup(rules: RuleSet, players: readonly Player[]): Setup {
  return { rules, players, clock: 0, faceToFace: false };
}

export function newRecord({ rules, players, clock, faceToFace }: Setup, stamp: Stamp): GameRecord {
  return {
    id: stamp.id,
    startedAt: stamp.time,
    rules,
    players,
    clock,
    faceToFace,
    moves: [],
    undone: [],
    draws: 0,
    rotation: 0,
    clockUsed: 0,
    usedUndo: false,
    usedHint: false,
    ownSeat: null,
    onlyWatched: false,
  };
}

/** A game that diverged is stored as `<id>~2`, but it is still the same game to the other side. */
export function sharedId({ id }: GameRecord): string {
  return id.replace(/(~\d+)+$/, '');
}
