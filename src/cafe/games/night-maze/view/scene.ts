import type { Mood } from '../../../../art/cat';
import { GOLD } from '../../../../art/palette';
import { approach, clamp, distance, easeOut, type Point } from '../../../../core/geometry';
import { animateCat, type CatActor, createCatActor, react } from '../../../../engine/cat-actor';
import type { Darkness } from '../../../../engine/darkness';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../../engine/particle-styles';
import { burst, emit } from '../../../../engine/particles';
import { shake } from '../../../../engine/shake-system';
import type { World } from '../../../../engine/world';
import { CENTRE, DUELISTS, type Pair, pairOf, rivalOf, SIDES } from '../../../duel';
import { SIDE_COLORS } from '../../../duel-view';
import { type Seating, type Side, STEP_SECONDS } from '../../../game';
import { soundAt } from '../../../sound-at';
import { COLUMNS, ROWS } from '../rules/maze';
import { type NightMaze, reachOf, type Round, type Show } from '../rules/state';
import { CLOCK } from '../rules/tuning';
import { TILES_PER_CELL } from '../rules/walls';
import { FLAP, LEAF, NIGHT } from './drawings';

/** In the field's units. */
export const CELL = 38;
export const CAT_SIZE = 39;
/** By path: from here on the hearts thump. */
const DANGER_DISTANCE = 4;
const WINNER_GROWTH = 22;
const LEAP_OUT = 34;
const RECOIL = 17;
/** The lights come up on a finished round, and go down again before the next maze is there. */
const LIGHTS = { full: 0.8, rising: 0.5, falling: 0.5, dawnSeconds: 1 } as const;

const HEARTBEAT_SECONDS = 0.4;
const WARNING_TICKS = [3, 2, 1];
/** In cells, as the crow flies. */
const CLOSE_SHAVE = 3;

export interface Scene {
  readonly play: NightMaze;
  readonly world: World;
  readonly seating: Seating;
  readonly cats: Pair<CatActor>;
  readonly darkness: Darkness;
}

export function createScene(play: NightMaze, seating: Seating): Scene {
  const { world, round } = play;
  const tileSize = CELL / TILES_PER_CELL;
  const corner = -0.5 - 0.5 / TILES_PER_CELL;
  const origin = placeOf({ x: corner, y: corner });
  const torches = SIDE_COLORS.map((color) => ({ x: 0, y: 0, reach: 0, color }));
  world.darkness = { walls: round.walls, origin, tileSize, color: NIGHT, ambient: 0, torches };
  const cats = pairOf((side) => createCatActor(world, DUELISTS[side], 'calm'));
  const scene = { play, world, seating, cats, darkness: world.darkness };
  animate(scene);
  return scene;
}

export function movers({ cats, darkness }: Scene): Point[] {
  return [...cats, ...darkness.torches];
}

/** From cells to the field. */
export function placeOf({ x, y }: Point): Point {
  return {
    x: CENTRE.x + (x - (COLUMNS - 1) / 2) * CELL,
    y: CENTRE.y + (y - (ROWS - 1) / 2) * CELL,
  };
}

function moodFor(round: Round, side: Side): Mood {
  const isPrey = side === round.prey;
  if (round.winner !== null) return round.winner === side ? 'joy' : 'crying';
  if (round.gap <= DANGER_DISTANCE) return isPrey ? 'shocked' : 'smug';
  if (isPrey) return 'calm';
  return round.seconds < CLOCK.headStart ? 'asleep' : 'grumpy';
}

export function dawnOf({ seconds }: Round): number {
  return clamp((seconds - CLOCK.dawn) / LIGHTS.dawnSeconds, 0, 1);
}

/** From 0 to 1. It is exactly 0 throughout a chase by night. */
export function daylightOf(round: Round): number {
  const risen = Math.max(dawnOf(round), Math.min(1, round.secondsOver / LIGHTS.rising));
  return clamp((CLOCK.over - round.secondsOver) / LIGHTS.falling, 0, risen);
}

function poseCat({ world, play: { round }, cats }: Scene, side: Side): void {
  const cat = cats[side];
  const runner = round.runners[side];
  const rival = round.runners[rivalOf(side)];
  const { x, y } = placeOf(runner);
  const flourish = easeOut(Math.min(1, round.secondsOver * 2.5));
  const trots = runner.course !== null && round.winner === null && !world.calm;
  const escaped = round.winner === round.prey;
  const apart = escaped ? 0 : flourish * RECOIL * (Math.sign(runner.x - rival.x) || side * 2 - 1);
  cat.x = x + apart;
  cat.y = y + (escaped && side === round.prey ? Math.sign(y - CENTRE.y) * LEAP_OUT * flourish : 0);
  cat.size = CAT_SIZE + (round.winner === side ? WINNER_GROWTH * flourish : 0);
  cat.mood = moodFor(round, side);
  if (round.winner !== null) cat.reactionLeft = 0;
  const waddle = trots ? Math.sin(round.seconds * 19) * 0.3 : 0;
  cat.angle = approach(cat.angle, waddle, 14, STEP_SECONDS);
  animateCat(world, cat, cats[rivalOf(side)]);
}

/** Brings the cats' faces and their torches up to date with the round. */
export function animate(scene: Scene): void {
  const { darkness, play } = scene;
  const { round } = play;
  darkness.walls = round.walls;
  darkness.ambient = daylightOf(round) * LIGHTS.full;
  for (const side of SIDES) {
    poseCat(scene, side);
    const torch = Object.assign(darkness.torches[side], placeOf(round.runners[side]));
    torch.reach = reachOf(play, side) * CELL;
  }
}

export function createShow({ world, play, cats }: Scene): Show {
  return {
    /** The bells of the round, and a heartbeat that climbs as the hunter closes in. */
    tick() {
      const { seconds, gap, prey } = play.round;
      const strikes = (at: number): boolean => seconds >= at && seconds - STEP_SECONDS < at;
      if (strikes(0)) soundAt(world, 'pickup', cats[prey], 2);
      if (strikes(CLOCK.headStart)) soundAt(world, 'steal', cats[rivalOf(prey)]);
      if (strikes(CLOCK.backGate)) soundAt(world, 'door', CENTRE);
      if (strikes(CLOCK.dawn)) soundAt(world, 'levelUp', CENTRE, 3);
      for (const left of WARNING_TICKS)
        if (strikes(CLOCK.dawn - left)) soundAt(world, 'tap', CENTRE);
      if (gap <= DANGER_DISTANCE && seconds % HEARTBEAT_SECONDS < STEP_SECONDS)
        soundAt(world, 'drop', cats[prey], DANGER_DISTANCE - gap);
    },
    flap() {
      const prey = cats[play.round.prey];
      const { x, y } = prey;
      emit(world, RING, { x, y, color: FLAP, size: 14 });
      burst(world, SPARKLES, { x, y, color: LEAF, size: 10, count: 8, speed: 90 });
      soundAt(world, 'page', prey);
      react(prey, 'smug', 1.2);
      if (distance(...play.round.runners) > CLOSE_SHAVE) return;
      react(cats[rivalOf(play.round.prey)], 'shocked', 1.2);
      shake(world, 0.25);
      soundAt(world, 'pickup', prey, 4);
    },
    caught() {
      const { x, y } = cats[play.round.prey];
      const color = SIDE_COLORS[rivalOf(play.round.prey)];
      emit(world, FLASH, { x, y, color, size: 90 });
      emit(world, RING, { x, y, color, size: 34 });
      burst(world, PAWS, { x, y, color, size: 17, count: 12, speed: 260 });
      burst(world, EMBER, { x, y, color: GOLD, size: 14, count: 14, speed: 240 });
      shake(world, 0.7);
      soundAt(world, 'bonk', { x, y });
      soundAt(world, 'hurt', { x, y });
    },
    escaped() {
      const { x, y } = cats[play.round.prey];
      emit(world, RING, { x, y, color: GOLD, size: 34 });
      burst(world, SPARKLES, { x, y, color: GOLD, size: 16, count: 22, speed: 280 });
      const color = SIDE_COLORS[play.round.prey];
      burst(world, PAWS, { x, y, color, size: 15, count: 8, speed: 200 });
      shake(world, 0.3);
      soundAt(world, 'levelUp', { x, y });
    },
  };
}
