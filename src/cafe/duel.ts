import { type Input, NO_INPUT } from '../core/arcade-input';
import type { CatId } from '../core/cats';
import type { DrawList } from '../core/draw-list';
import { limited, type Point } from '../core/geometry';
import { type Message, message } from '../core/message';
import {
  type CafeGame,
  type Difficulty,
  FAR,
  FIELD,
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

export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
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

/** A match. Its rules tell `show` what happens, if anyone is watching. */
export interface Watched extends GameState {
  show?: unknown;
}

/** A game for two, whose `Scene` holds all that only the picture needs. */
export interface TwoPlayerGame<Play extends Watched, Scene> extends Pick<
  CafeGame<Play>,
  'instructions' | 'controls' | 'tune' | 'create'
> {
  step(play: Play, inputs: Pair<Input>): void;
  standing(play: Play, seating: Seating): Standing;
  createComputer(side: Side, strength: Difficulty, seed: number): Computer<Play>;

  createScene(play: Play, seating: Seating): Scene;
  createShow(scene: Scene): Play['show'];
  /** After each step of the rules. */
  animate(scene: Scene): void;
  movers(scene: Scene): readonly Point[];
  /** Its scenery must show the edge of play, as a duel has no frame. */
  paint(scene: Scene, list: DrawList): void;
}

export interface TwoPlayerState<Play, Scene> extends GameState {
  readonly play: Play;
  readonly scene: Scene;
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

/** On the field's middle line, that far from the centre towards a side's own end. */
export function towards(side: Side, distance: number): Point {
  return { x: CENTRE.x, y: CENTRE.y + (side === NEAR ? distance : -distance) };
}

/** Makes a café game of a duel, with the computer at any end that no person takes. */
export function hostDuel<Play extends Watched, Scene>(
  duel: TwoPlayerGame<Play, Scene>,
): CafeGame<TwoPlayerState<Play, Scene>> {
  type State = TwoPlayerState<Play, Scene>;
  const { instructions, controls, tune } = duel;

  function create(seed: number, options: Options): State {
    const { seating, difficulty } = options;
    const play = duel.create(seed, options);
    const scene = duel.createScene(play, seating);
    play.show = duel.createShow(scene);
    const side = seating === 'near' ? FAR : NEAR;
    const computer = isTwoPeople(seating) ? null : duel.createComputer(side, difficulty, seed);
    return { world: play.world, play, scene, seating, computer };
  }

  function step({ play, scene, seating, computer }: State, input: Input): void {
    const other = computer
      ? { ...NO_INPUT, stick: limited(computer(play), 1) }
      : (input.far ?? NO_INPUT);
    duel.step(play, seating === 'far' ? [other, input] : [input, other]);
    duel.animate(scene);
  }

  function status({ play, seating }: State): Status {
    const { winner, gauges, ending } = duel.standing(play, seating);
    const shown = { gauges: gauges[NEAR], farGauges: gauges[FAR], ending };
    if (winner === null) return { ...shown, outcome: 'playing', score: 0 };
    const won = isTwoPeople(seating) || isAlone(winner, seating);
    const headline = message('arcade.winner', { name: DUELIST_NAMES[winner] });
    return { ...shown, outcome: won ? 'won' : 'lost', score: Number(won), headline, winner };
  }

  const paint = ({ scene }: State, list: DrawList): void => duel.paint(scene, list);
  const movers = ({ scene }: State): readonly Point[] => duel.movers(scene);
  return { instructions, controls, tune, sideways: 'turn', create, step, movers, paint, status };
}
