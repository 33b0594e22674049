import { clamp, distance, type Point } from '../../../../core/geometry';
import { FIELD } from '../../../game';
import { BODY } from './tuning';

/**
 * From the first room to the last, each inside its walls. `#` wall, `~` water, `^` spikes, `o` pot,
 * `$` coin, `C` chest, `K` the chest with the gate's key, `b` bean, `w` well, `e` eggs, `P` timber,
 * `x` web, `F` the Golden Fish, and a digit for each creature.
 */
export const ROOMS: readonly string[] = [
  `oo...oC
   o..$...
   ...$...
   ##...##
   .....~~
   b1...~~
   .....~~
   ##.$.##
   o..$..o
   o..$..o
   .......
   .......`,

  `K.#...o
   ..#.$.o
   .2#....
   $.####.
   $.#C.#$
   ..#..#$
   ^^#^^#.
   .......
   .$#.#$.
   .o#.#o.
   ###.###
   o.....o`,

  `o...#.K
   .$..#.$
   ....#^^
   #.###..
   .......
   3......
   .......
   ####.##
   C.$^.$o
   ####..o
   o$.....
   o......`,

  `xK#...o
   ..#.$..
   .4###^#
   x......
   ...#.$.
   $..#.$.
   ####..o
   C.o#.##
   .5.^..x
   $..#.$.
   ####...
   oo.....`,

  `o....~K
   .$.~~~.
   ...~.$.
   .~~~.~~
   $~w6..o
   $~....o
   .~~.~~~
   ^..$..^
   ~~~~~~.
   C.$.$..
   ~~~.~~~
   ~~...~~`,

  `o...#eC
   .$..#7.
   .##^#..
   $#.....
   $#.....
   K#..$..
   ###.##o
   o.^.^.$
   .#####.
   .$.o.$.
   ##.#.##
   o.....o`,

  `K.P.P.C
   .......
   o..8..o
   .P...P.
   .......
   $..P..$
   $.....$
   .P...P.
   .......
   o.P.P.o
   o.....o
   #.....#`,

  `~~~~~~~
   ~$$.$$~
   ~$.F.$~
   ~$...$~
   ~~~.~~~
   ~~~$~~~
   ~~~$~~~
   C..$..C
   .$.$.$.
   P$...$P
   .$...$.
   o.....o`,
];

export const TILE = 40;
export const COLUMNS = FIELD.width / TILE;
/** `T` is a wall with a torch and `G` a gate; `c` is an opened chest and `,` a broken pot. */
export const SOLID = '#TG~oCKcbwePF';

/** All rooms in one grid, row by row, with the last room on top. */
export function layTiles(): string[] {
  return ROOMS.map((map, room) => {
    const inside = map.trim().split(/\s+/);
    const gate = map.includes('K') ? 'G' : '.';
    const isLast = room === ROOMS.length - 1;
    return [
      isLast ? '######### ##T#T#T##' : `####.#### ##T#${gate}#T##`,
      ...inside.map((row) => `#${row}#`),
      room === 0 ? '#########' : '####.####',
    ].join('');
  })
    .reverse()
    .join('')
    .replaceAll(' ', '')
    .split('');
}

export function indexAt(x: number, y: number): number {
  return Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
}

export function centreAt(index: number): Point {
  return { x: ((index % COLUMNS) + 0.5) * TILE, y: (Math.floor(index / COLUMNS) + 0.5) * TILE };
}

export function roomAt(y: number): number {
  return clamp(ROOMS.length - 1 - Math.floor(y / FIELD.height), 0, ROOMS.length - 1);
}

export function topOf(room: number): number {
  return (ROOMS.length - 1 - room) * FIELD.height;
}

/** The tile under a place, and the eight around it. */
export function tilesAround({ x, y }: Point): number[] {
  const middle = indexAt(x, y);
  return [-COLUMNS, 0, COLUMNS].flatMap((row) => [
    middle + row - 1,
    middle + row,
    middle + row + 1,
  ]);
}

function fits(tiles: readonly string[], x: number, y: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    const across = corner % 2 ? BODY.half : -BODY.half;
    const down = corner < 2 ? BODY.half : -BODY.half;
    if (SOLID.includes(tiles[indexAt(x + across, y + down)])) return false;
  }
  return true;
}

/** Moves along walls, and slips round a corner that is only just in the way. */
export function slide(tiles: readonly string[], body: Point, across: number, down: number): void {
  const from = { x: body.x, y: body.y };
  if (fits(tiles, body.x + across, body.y)) body.x += across;
  if (fits(tiles, body.x, body.y + down)) body.y += down;
  const stride = Math.hypot(across, down);
  if (distance(from, body) >= stride / 2) return;

  const [sideX, sideY] = Math.abs(down) > Math.abs(across) ? [1, 0] : [0, 1];
  for (let reach = 2; reach <= BODY.slip; reach += 2)
    for (const side of [-1, 1]) {
      const x = from.x + across * sideY + side * reach * sideX;
      const y = from.y + down * sideX + side * reach * sideY;
      const aside = { x: from.x + side * stride * sideX, y: from.y + side * stride * sideY };
      if (fits(tiles, x, y) && fits(tiles, aside.x, aside.y))
        return void Object.assign(body, aside);
    }
}
