/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A Weyl sequence through an integer hash: the same stream for a seed on every device. */
export function createRandom(seed: number): Random {
  let state = scramble(seed | 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** Spreads each bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A short name that the same text always gets. */
export function hashText(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((sum, code) => scramble(sum + code), 0);
  return (hash >>> 0).toString(36);
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** A share from 0 to 1 that looks random, and is always the same for an index. */
export function scatter(index: number): number {
  return (scramble(index + 1) >>> 0) / 2 ** 32;
}

/** About 0, with a standard deviation of 1. */
export function bellCurve(random: Random): number {
  return (random() + random() + random()) * 2 - 3;
}
