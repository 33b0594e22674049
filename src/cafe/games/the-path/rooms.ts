import type { Color } from '../../../core/color';

/**
 * From the first room to the last, each inside its walls. `#` wall, `~` water, `^` spikes, `o` pot,
 * `$` coin, `C` chest, `K` the chest with the gate's key, `b` bean, `w` well, `e` eggs, `P` timber,
 * `x` web, `F` the Golden Fish, and a digit for each creature.
 */
export const ROOMS: readonly { readonly tint: Color; readonly map: string }[] = [
  {
    tint: 0xa08cff,
    map: `
      oo...oC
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
  },
  {
    tint: 0x78a8ff,
    map: `
      K.#...o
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
  },
  {
    tint: 0xe08cff,
    map: `
      o...#.K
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
  },
  {
    tint: 0x70e0d0,
    map: `
      xK#...o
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
  },
  {
    tint: 0x78c0ff,
    map: `
      o....~K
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
  },
  {
    tint: 0xff9c88,
    map: `
      o...#eC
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
  },
  {
    tint: 0xc0a0f0,
    map: `
      K.P.P.C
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
  },
  {
    tint: 0xffc870,
    map: `
      ~~~~~~~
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
  },
];
