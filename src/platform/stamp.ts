import type { Stamp } from '../match/game-record';

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function newStamp(): Stamp {
  return { id: randomSeed().toString(36) + randomSeed().toString(36), time: Date.now() };
}
