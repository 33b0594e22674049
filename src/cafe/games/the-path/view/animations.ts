import type { Drawing } from '../../../../core/drawing';
import type { Facing } from '../rules/tuning';
import * as creature from './creature-grids';
import * as dungeon from './dungeon-grids';
import * as hero from './hero-grids';
import { type Cel, flipped, pixelSprite, pixelTile } from './pixels';

export interface Animation {
  /** Frames a second. */
  readonly rate: number;
  readonly frames: readonly Drawing[];
}

const loop = (rate: number, ...frames: Cel[][]): Animation => ({
  rate,
  frames: frames.map((cels) => pixelSprite(...cels)),
});
const still = (...cels: Cel[]): Animation => loop(0, cels);
const tile = (ground: string, ...cels: Cel[]): Animation => ({
  rate: 0,
  frames: [pixelTile(ground, ...cels)],
});

/** A creature that bobs while the thing it has goes up and down. */
const busy = (
  rate: number,
  body: string,
  top: number,
  [thing, x, y]: Cel,
  ...rest: Cel[]
): Animation =>
  loop(
    rate,
    ...[0, 1].map((bob): Cel[] => [[body, 0, top + bob], [thing, x, y + bob * 2], ...rest]),
  );

function pose(facing: Facing, legs: string, bob: number, held: Cel): Cel[] {
  if (facing === 'left') return flipped(pose('right', legs, bob, held));
  const [head, body] = {
    down: [hero.HEAD_FRONT, hero.BODY_FRONT],
    up: [hero.HEAD_BACK, hero.BODY_BACK],
    right: [hero.HEAD_SIDE, hero.BODY_SIDE],
  }[facing];
  const tail: Cel = [bob ? hero.TAIL_LOW : hero.TAIL_UP, -6, 0];
  return [tail, [legs, 0, 3], [body, 0, -1], [head, 0, bob - 10], held];
}

const carrying = (facing: Facing, legs: string, bob: number): Cel[] =>
  pose(facing, legs, bob, [hero.SWORD, 9, bob - 6]);

const stand = (facing: Facing): Animation =>
  loop(2, carrying(facing, hero.LEGS_STILL, 0), carrying(facing, hero.LEGS_STILL, 1));

const STRIDES = [hero.LEGS_LEFT, hero.LEGS_APART, hero.LEGS_RIGHT, hero.LEGS_STILL];
const run = (facing: Facing): Animation =>
  loop(11, ...STRIDES.map((legs, index) => carrying(facing, legs, index % 2)));

const attack = (facing: Facing, x: number, y: number): Animation =>
  loop(
    12,
    pose(facing, hero.LEGS_STILL, 1, [hero.PAW, x - 2, y - 1]),
    pose(facing, hero.LEGS_APART, -1, [hero.PAW, x, y]),
    pose(facing, hero.LEGS_APART, 0, [hero.PAW, x + 1, y + 1]),
  );

const FLAGSTONE: Cel = [dungeon.FLAGSTONE, 0, -8];
const trap = (grid: string, top: number): Animation =>
  tile('2', FLAGSTONE, [grid, 0, top], [grid, 0, top + 7]);
const each = (grids: readonly string[], top: number, ...rest: Cel[]): Cel[][] =>
  grids.map((grid) => [[grid, 0, top], ...rest]);

/** Every sprite and animation of the dungeon, by name. */
export const ANIMATIONS = {
  'stand up': stand('up'),
  'stand down': stand('down'),
  'stand left': stand('left'),
  'stand right': stand('right'),
  'run up': run('up'),
  'run down': run('down'),
  'run left': run('left'),
  'run right': run('right'),
  'attack up': attack('up', 0, -9),
  'attack down': attack('down', 0, 2),
  'attack left': attack('left', 6, -1),
  'attack right': attack('right', 6, -1),
  slash: loop(12, ...each(hero.SLASHES, -6)),

  slime: busy(4, creature.SLIME, -4, [creature.PAIL, 0, -10]),
  bat: busy(1, creature.BAT, -7, [creature.SNORE, 10, -14], [creature.MOTH, -9, 5]),
  skeleton: busy(4, creature.SKELETON, -9, [creature.BROOM, 8, -9]),
  spider: busy(6, creature.SPIDER, -8, [creature.NEEDLES, 0, 1], [creature.SOCK, 0, 6]),
  mouse: busy(7, creature.MOUSE, -4, [creature.STICK, 7, -4], [creature.COLANDER, 0, -5]),
  toad: loop(
    1.5,
    [[creature.TOAD, 0, -5]],
    [
      [creature.TOAD, 0, -6],
      [creature.THROAT, 0, -1],
      [creature.NOTE, -11, -12],
    ],
  ),
  serpent: busy(3, creature.SERPENT, -9, [creature.TONGUE, 0, -4]),
  ogre: busy(5, creature.OGRE, -11, [creature.MALLET, 11, -12]),
  'slime remains': still([creature.PAIL, 0, -2]),
  'bat remains': still([creature.MOTH, 0, 0]),
  'skeleton remains': still([creature.BROOM, 0, -8]),
  'spider remains': still([creature.SOCK, 0, 0]),
  'mouse remains': still([creature.COLANDER, 0, 0]),
  'toad remains': still([creature.DUST, 0, 0]),
  'serpent remains': still([creature.DUST, 0, 0]),
  'ogre remains': still([creature.MALLET, 0, -5]),
  alarm: still([creature.ALARM, 0, -3]),

  floor: tile('1', FLAGSTONE),
  'cracked floor': tile('1', FLAGSTONE, [dungeon.CRACK, -2, -7]),
  'gritty floor': tile('1', FLAGSTONE, [dungeon.PEBBLES, 1, -2]),
  bricks: tile('0', [dungeon.BRICKS, 0, -8]),
  wall: tile('3', [dungeon.WALL_TOP, 0, -8]),
  rock: tile('2', [dungeon.BOULDER, -3, -7], [dungeon.PEBBLES, 3, 2]),
  'split rock': tile('2', [dungeon.CRACK, -4, -7], [dungeon.BOULDER, 3, 0]),
  fossil: still([dungeon.FOSSIL, 0, -2]),
  gems: still([dungeon.GEMS, 0, -3]),
  water: { rate: 2, frames: [-1, 1].map((x) => pixelTile('B', [dungeon.RIPPLE, x, -3])) },
  'spikes down': trap(dungeon.SPIKE_HOLES, -4),
  'spikes stirring': trap(dungeon.SPIKE_TIPS, -4),
  'spikes up': trap(dungeon.SPIKES, -7),
  torch: loop(7, ...each(dungeon.FLAMES, -6, [dungeon.SCONCE, 0, -1])),
  gate: still([dungeon.GATE, 0, -7], [dungeon.LOCK, 0, -1]),
  pot: still([dungeon.POT, 0, -5]),
  shards: still([dungeon.SHARDS, 0, 1]),
  chest: still([dungeon.CHEST, 0, -4]),
  'key chest': still([dungeon.CHEST, 0, -4], [dungeon.KEY, 0, -10]),
  'open chest': still([dungeon.OPEN_CHEST, 0, -4]),
  bean: still([dungeon.BEAN, 0, -4]),
  well: still([dungeon.WELL, 0, -5]),
  eggs: still([dungeon.EGGS, 0, -3]),
  timber: still([dungeon.TIMBER, 0, -10]),
  web: still([dungeon.WEB, 0, -5]),
  prize: busy(2, dungeon.PLINTH, 1, [dungeon.GOLDEN_FISH, 0, -11]),
  stone: still([dungeon.STONE, 0, -12], [dungeon.CRACK, 4, -3], [dungeon.PEBBLES, -5, -9]),
  coin: loop(8, ...each(dungeon.COINS, -2)),
  heart: still([dungeon.HEART, 0, -3]),
  'lost heart': still([dungeon.LOST_HEART, 0, -3]),
  key: still([dungeon.KEY, 0, -1]),
} satisfies Record<string, Animation>;

export type AnimationName = keyof typeof ANIMATIONS;

export function frameOf(name: AnimationName, seconds: number): Drawing {
  const { rate, frames } = ANIMATIONS[name];
  return frames[Math.floor(seconds * rate) % frames.length];
}
