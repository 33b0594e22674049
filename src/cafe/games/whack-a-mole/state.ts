import type { EntityId } from 'bitecs';
import type { Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import type { Random } from '../../../core/random';
import type { CatActor } from '../../../engine/cat-actor';
import type { Difficulty, GameState } from '../../game';
import type { Plot } from './scatter';

export interface Hole extends Plot {
  /** Seconds since it opened. */
  age: number;
  emptySeconds: number;
}

/** A mole or a bomb, from the first rumble until it is gone. */
export interface Popper {
  readonly hole: Hole;
  readonly isBomb: boolean;
  readonly costume: number;
  /** The seconds for which it stays up. */
  readonly stay: number;
  phase: 'rumbling' | 'up' | 'sinking' | 'struck';
  /** Seconds in this phase. */
  age: number;
}

export interface Swing extends Readonly<Point> {
  age: number;
}

export interface Garden extends GameState {
  readonly difficulty: Difficulty;
  readonly random: Random;
  readonly plots: readonly Plot[];

  readonly Hole: Hole[];
  readonly Popper: Popper[];
  readonly Swing: Swing[];

  readonly hammer: EntityId;
  readonly aim: Point;
  device: 'finger' | 'mouse' | 'keys';
  readonly cat: CatActor;
  /** What the cat calls out, and for how many seconds more. */
  readonly shout: { text: Message | null; left: number };

  score: number;
  streak: number;
  bestStreak: number;
  secondsLeft: number;
  nextPopIn: number;
  pops: number;
  /** The number of the pop that will be the next bomb. */
  nextBomb: number;
  end: 'time' | 'bomb' | null;
}
