import { JOURNEY, type JourneyLevel, type Region, REGIONS } from './levels';

export type IsWon = (level: JourneyLevel) => boolean;

export function levelNamed(id: string): JourneyLevel | undefined {
  return JOURNEY.find((level) => level.id === id);
}

/** From 1. */
export function numberOf(level: JourneyLevel): number {
  return JOURNEY.indexOf(level) + 1;
}

export function regionOf(level: JourneyLevel): Region {
  return REGIONS.find(({ levels }) => levels.some(({ id }) => id === level.id)) ?? REGIONS[0];
}

export function isBoss(level: JourneyLevel): boolean {
  return regionOf(level).levels.at(-1)?.id === level.id;
}

/** A win opens the next two levels, so that one may be left for later. A boss cannot be passed by. */
export function isOpen(level: JourneyLevel, isWon: IsWon): boolean {
  const index = JOURNEY.indexOf(level);
  if (index === 0 || JOURNEY.slice(index - 1).some(isWon)) return true;
  return !isBoss(JOURNEY[index - 1]) && (index === 1 || isWon(JOURNEY[index - 2]));
}

/** The level after the furthest win; after the last, any that was left. Undefined once all are won. */
export function nextLevel(isWon: IsWon): JourneyLevel | undefined {
  return JOURNEY.at(JOURNEY.findLastIndex(isWon) + 1) ?? JOURNEY.find((level) => !isWon(level));
}
