export type BadKind = 'deadline' | 'germ' | 'fail';
export type Kind = 'sleep' | 'yarn' | 'pizza' | 'book' | 'ace' | 'coffee' | BadKind;

export interface Bars {
  health: number;
  joy: number;
}

export interface Effect {
  /** A trade may be left alone at no cost. */
  readonly nature: 'good' | 'trade' | 'bad';
  readonly caught: Readonly<Bars>;
  readonly missed: Readonly<Bars>;
  readonly points: number;
}

const bars = (health: number, joy: number): Bars => ({ health, joy });

export const EFFECTS: Record<Kind, Effect> = {
  sleep: { nature: 'good', caught: bars(7, 0), missed: bars(-5, 0), points: 10 },
  yarn: { nature: 'good', caught: bars(0, 7), missed: bars(0, -5), points: 10 },
  pizza: { nature: 'good', caught: bars(3, 3), missed: bars(-2, -2), points: 10 },
  book: { nature: 'good', caught: bars(0, 0), missed: bars(0, -3), points: 20 },
  ace: { nature: 'good', caught: bars(2, 3), missed: bars(0, -3), points: 30 },
  coffee: { nature: 'trade', caught: bars(-7, 12), missed: bars(0, 0), points: 10 },
  deadline: { nature: 'bad', caught: bars(-13, -10), missed: bars(0, 0), points: 0 },
  germ: { nature: 'bad', caught: bars(-10, 0), missed: bars(0, 0), points: 0 },
  fail: { nature: 'bad', caught: bars(-4, -15), missed: bars(0, 0), points: 0 },
};

export function isBad(kind: Kind): kind is BadKind {
  return EFFECTS[kind].nature === 'bad';
}
