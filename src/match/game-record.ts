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
  readonly allowsUndo: boolean;
  /** Without hints, the review too waits for the end of the game. */
  readonly allowsHints: boolean;
}

/** What only the outside world can supply to a new game. */
export interface Stamp {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** What a game is played for, if it is more than a game. */
export type Occasion =
  | { readonly kind: 'journey'; readonly level: string; readonly isEased: boolean }
  | { readonly kind: 'rated' }
  | { readonly kind: 'live'; readonly code: string };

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
  /** In a game by link, how many moves the others are known to have. Those are final. */
  readonly sentMoves: number;
  /** In a game by link, whether something done here has yet to be sent. */
  readonly unsent: boolean;
  /** A seat that has resigned has a level if the computer took it over, and otherwise has lost. */
  readonly resigned: readonly Seat[];
  /** The seats that would agree to a draw, in the order in which they said so. */
  readonly drawOffers: readonly Seat[];
  /** Whether it was played from its start on this device. Only then does it earn any honour. */
  readonly playedHere: boolean;
  readonly occasion?: Occasion;
}

export function plainSetup(rules: RuleSet, players: readonly Player[]): Setup {
  return { rules, players, clock: 0, faceToFace: false, allowsUndo: true, allowsHints: true };
}

export function newRecord(setup: Setup, stamp: Stamp): GameRecord {
  const { rules, players, clock, faceToFace, allowsUndo, allowsHints } = setup;
  return {
    id: stamp.id,
    startedAt: stamp.time,
    rules,
    players,
    clock,
    faceToFace,
    allowsUndo,
    allowsHints,
    moves: [],
    undone: [],
    draws: 0,
    rotation: 0,
    clockUsed: 0,
    usedUndo: false,
    usedHint: false,
    ownSeat: null,
    sentMoves: 0,
    unsent: false,
    resigned: [],
    drawOffers: [],
    playedHere: true,
  };
}

/** Makes it a game by link. If the first move is somebody else's, they have yet to be invited. */
export function seatedAt(record: GameRecord, ownSeat: Seat): GameRecord {
  return { ...record, ownSeat, unsent: record.moves.length > 0 || ownSeat !== 0 };
}

/** A game that diverged is stored as `<id>~2`, but it is still the same game to the other side. */
export function sharedId({ id }: Pick<GameRecord, 'id'>): string {
  return id.replace(/(~\d+)+$/, '');
}
