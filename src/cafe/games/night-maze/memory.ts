import { beside, CELLS, type Links, setLink, staysInside, type Way, WAYS } from './grid';
import type { View } from './sight';

/** What the computer has learnt in one round. */
export interface Memory {
  /** Hopeful: a way is open until a hedge has been seen across it. */
  readonly links: Links;
  /** For each cell with an arrow, a bit for the arrow's way and for any flap. */
  readonly advice: Map<number, number>;
  /** The latest news of the other cat. */
  rival: { readonly cell: number; readonly seconds: number } | null;
}

const bitOf = (way: Way): number => 1 << way;
const OPEN_LAWN: Links = Uint8Array.from(CELLS, (cell) =>
  WAYS.reduce<number>((bits, way) => (staysInside(cell, way) ? bits | bitOf(way) : bits), 0),
);

export function createMemory(): Memory {
  return { links: OPEN_LAWN.slice(), advice: new Map(), rival: null };
}

export function learn(memory: Memory, { cells, rival }: View, seconds: number): void {
  for (const { cell, ways, flaps, sign } of cells) {
    const hedges = memory.links[cell] & ~ways;
    for (const way of WAYS) if (hedges & bitOf(way)) setLink(memory.links, cell, way, false);
    if (sign !== undefined) memory.advice.set(cell, bitOf(sign) | flaps);
  }
  if (rival) memory.rival = { cell: rival.cell, seconds };
}

/** The freshest paw print tells where the prey went next. */
export function track(memory: Memory, { cells }: View): void {
  for (const { cell, print } of cells) {
    if (print && print.seconds > (memory.rival?.seconds ?? -Infinity))
      memory.rival = { cell: beside(cell, print.way), seconds: print.seconds };
  }
}
