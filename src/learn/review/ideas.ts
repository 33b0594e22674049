import type { Claim } from './claim';

/** What a fault shows that its maker overlooked. Stored reviews hold these, so none may be renamed. */
const IDEAS = {
  finish: 'finish',
  wipeout: 'finish',
  knockOut: 'finish',
  wipedOut: 'danger',
  forcedWipeout: 'danger',
  knockedOut: 'danger',
  escape: 'danger',
  toppledCount: 'count',
  lostCount: 'count',
  lastCount: 'count',
  count: 'count',
  draw: 'count',
  gift: 'gift',
  exposed: 'defence',
  laterLoss: 'defence',
  backfire: 'recapture',
  lostRace: 'race',
  outflanked: 'race',
  idleTopple: 'patience',
  steal: 'steal',
  threat: 'threat',
  laterSteal: 'threat',
  readyAtOnce: 'corner',
  spread: 'ground',
  claim: 'ground',
  build: 'build',
} as const satisfies Record<Claim['kind'], string>;

export type Idea = (typeof IDEAS)[Claim['kind']];

export function ideaOf({ kind }: Claim): Idea {
  return IDEAS[kind];
}

export function findIdea(name: string): Idea | undefined {
  return Object.values(IDEAS).find((idea) => idea === name);
}
