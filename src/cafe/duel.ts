import { type Input, NO_INPUT } from '../core/arcade-input';
import type { CatId } from '../core/cats';
import type { DrawList } from '../core/draw-list';
import { limited, type Point } from '../core/geometry';
import { type Message, message } from '../core/message';
import type { Cue } from '../core/sound';
import {
  type CafeGame,
  type Difficulty,
  FAR,
  type GameState,
  type Gauge,
  NEAR,
  type Options,
  type Seating,
  type Side,
  type Status,
} from './game';

/** One for each side, the near one first. */
export type Pair<Item> = readonly [Item, Item];

export const SIDES: Pair<Side> = [NEAR, FAR];
export const DUELISTS: Pair<CatId> = ['mochi', 'biscuit'];
export const DUELIST_NAMES: Pair<Message> = [message('cat.mochi'), message('cat.biscuit')];

export interface Standing {
  readonly winner: Side | null;
  readonly gauges: Pair<readonly Gauge[]>;
  /** Once it is over, a sentence on how it ended. */
  readonly ending?: Message;
}

/** Looks at the game before each step and tilts a stick, as a person with a gamepad would. */
export type Computer<Play> = (play: Play) => Point;

/** A game for two. Its rules never learn which side is a person. */
export interface TwoPlayerGame<Play extends GameState> extends Pick<
  CafeGame<Play>,
  'instructions' | 'controls' | 'tune' | 'open' | 'create' | 'movers' | 'paint'
> {
  step(play: Play, inputs: Pair<Input>, cues: Cue[]): void;
  standing(play: Play): Standing;
  createComputer(side: Side, strength: Difficulty, seed: number): Computer<Play>;
}

export interface TwoPlayerState<Play> extends GameState {
  readonly play: Play;
  readonly seating: Seating;
  readonly computer: Computer<Play> | null;
}

export function pairOf<Item>(make: (side: Side) => Item): Pair<Item> {
  return [make(NEAR), make(FAR)];
}

export function rivalOf(side: Side): Side {
  return side === NEAR ? FAR : NEAR;
}

export function isTwoPeople(seating: Seating): boolean {
  return seating === 'both' || seating === 'abreast';
}

/** Whether that side is one person's, against the computer. */
export function isAlone(side: Side, seating: Seating): boolean {
  return seating === (side === NEAR ? 'near' : 'far');
}

/** The turn for words meant for one side: a person at the far end reads upside down. */
export function facing(side: Side, seating: Seating): number {
  return side === FAR && seating === 'both' ? Math.PI : 0;
}

/** Makes a café game of a duel, with the computer at any end that no person takes. */
export function hostDuel<Play extends GameState>(
  duel: TwoPlayerGame<Play>,
): CafeGame<TwoPlayerState<Play>> {
  const { instructions, controls, tune, open } = duel;

  function create(seed: number, options: Options): TwoPlayerState<Play> {
    const { seating, difficulty } = options;
    const play = duel.create(seed, options);
    const side = seating === 'near' ? FAR : NEAR;
    const computer = isTwoPeople(seating) ? null : duel.createComputer(side, difficulty, seed);
    return { world: play.world, play, seating, computer };
  }

  function step(
    { play, seating, computer }: TwoPlayerState<Play>,
    input: Input,
    cues: Cue[],
  ): void {
    const other = computer
      ? { ...NO_INPUT, stick: limited(computer(play), 1) }
      : (input.far ?? NO_INPUT);
    duel.step(play, seating === 'far' ? [other, input] : [input, other], cues);
  }

  function status({ play, seating }: TwoPlayerState<Play>): Status {
    const { winner, gauges, ending } = duel.standing(play);
    const shown = { gauges: gauges[NEAR], farGauges: gauges[FAR], ending };
    if (winner === null) return { ...shown, outcome: 'playing', score: 0 };
    const won = isTwoPeople(seating) || isAlone(winner, seating);
    const headline = message('arcade.winner', { name: DUELIST_NAMES[winner] });
    return { ...shown, outcome: won ? 'won' : 'lost', score: Number(won), headline, winner };
  }

  const paint = ({ play }: TwoPlayerState<Play>, list: DrawList): void => duel.paint(play, list);
  const movers = ({ play }: TwoPlayerState<Play>): readonly Point[] => duel.movers?.(play) ?? [];
  const sideways = 'turn';
  return { instructions, controls, tune, sideways, open, create, step, movers, paint, status };
}
