import type { Grid } from '../../rules/grid';

/** Every cell's neighbours in one array: a cell's run from `first[cell]` to `first[cell + 1]`. */
export interface Links {
  readonly first: Uint16Array;
  readonly to: Uint16Array;
}

export function linksOf({ size, neighbours }: Grid): Links {
  const first = new Uint16Array(size + 1);
  neighbours.forEach((around, cell) => (first[cell + 1] = first[cell] + around.length));
  return { first, to: Uint16Array.from(neighbours.flat()) };
}
