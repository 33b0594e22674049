export const PASTEL = {
  cream: 0xfdeed8,
  peach: 0xf6bfa0,
  rose: 0xeea0b8,
  mint: 0xa5dcc6,
  sky: 0xa6c6f0,
  lilac: 0xc0a8e8,
  butter: 0xf8dd98,
  leaf: 0x74b496,
  oak: 0xc48f78,
  walnut: 0x7d5260,
  coffee: 0x6e4034,
  plum: 0x46304f,
  night: 0x231d4d,
  lamp: 0xffbe78,
} as const;

/** For rows of things in changing colours: bulbs, books, flowers. */
const SWEETS = [PASTEL.butter, PASTEL.rose, PASTEL.mint, PASTEL.peach, PASTEL.sky, PASTEL.lilac];

export function sweetColor(index: number): number {
  return SWEETS[index % SWEETS.length];
}
