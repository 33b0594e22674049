import { PRESETS, type RuleSet } from '../rules/rule-set';

const OPEN_ENDED = { players: 2, turns: 0, limits: 'edge', topple: 'keep' } as const;

/** A board from its picture, a row to a line: `o` is a cell and `.` a hole. */
function drawn(picture: string): RuleSet {
  const lines = picture.trim().split('\n');
  const rows = lines.map((line) => line.replaceAll(' ', '').replaceAll('.', 'x'));
  return { ...OPEN_ENDED, cols: rows[0].length, rows: rows.length, map: rows.join('') };
}

const CAT = drawn(`
  . o . . . . . . o .
   o o . . . . . o o .
  . o o o . . o o o .
   o o o o o o o o o .
  . o o o o o o o o .
   o o . o o o . o o .
  o o o o o o o o o o
   o o o o . o o o o .
  . o o o o o o o o .
   . . o o o o o . . .
`);

const HONEYCOMB = drawn(`
  . . o o o o .
   . o o o o o .
  . o o o o o o
   o o o o o o o
  . o o o o o o
   . o o o o o .
  . . o o o o .
`);

const RING = drawn(`
  . . o o o o . .
  . o o o o o o .
  o o o . . o o o
  o o . . . . o o
  o o . . . . o o
  o o o . . o o o
  . o o o o o o .
  . . o o o o . .
`);

const HOURGLASS = drawn(`
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
  . . . o . . .
  . . o o o . .
  . o o o o o .
  o o o o o o o
  o o o o o o o
`);

const HEART = drawn(`
  . o o . . o o .
   o o o . o o o .
  o o o o o o o o
   o o o o o o o .
  . o o o o o o .
   . o o o o o . .
  . . o o o o . .
   . . o o o . . .
  . . . o o . . .
   . . . o . . . .
`);

/** Written for two, and with no starting grains, so that each seats any number of players. */
export const GALLERY = {
  ...PRESETS,
  cat: { ...CAT, hex: true },
  honeycomb: { ...HONEYCOMB, hex: true },
  ring: RING,
  hourglass: HOURGLASS,
  heart: { ...HEART, hex: true },
  hexagons: { ...OPEN_ENDED, cols: 5, rows: 6, hex: true },
  wrapped: { ...OPEN_ENDED, cols: 6, rows: 6, wrap: true },
  held: { ...OPEN_ENDED, cols: 6, rows: 6, hold: true },
  own: { cols: 5, rows: 5, players: 2, turns: 200, limits: 'flat', topple: 'spill', own: true },
  large: { ...OPEN_ENDED, cols: 9, rows: 16 },
  huge: { ...OPEN_ENDED, cols: 15, rows: 25 },
} as const satisfies Record<string, RuleSet>;

export type GalleryId = keyof typeof GALLERY;

export const GALLERY_IDS = Object.keys(GALLERY) as GalleryId[];
