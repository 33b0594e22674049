import { CAT_IDS, type CatId } from '../core/cats';
import { type Level, LEVEL_CATS, levelNear } from '../core/levels';

export interface Player {
  readonly cat: CatId;
  /** Empty for a player who goes by the cat's name. */
  readonly name: string;
  /** Null for a person. */
  readonly level: Level | null;
  /** A computer's point on the scale of strength. Its `level` is then only the nearest one. */
  readonly rating?: number;
  /** Games won in this series before the present one. */
  readonly wins: number;
}

/** In UTF-16 units, as a text field counts them. */
export const MAX_NAME_LENGTH = 40;

export function person(cat: CatId): Player {
  return { cat, name: '', level: null, wins: 0 };
}

/** A level's own cat plays it, unless that cat is `taken`. */
export function computer(level: Level, taken?: CatId): Player {
  const cat = LEVEL_CATS[level] === taken ? firstFreeCat([taken]) : LEVEL_CATS[level];
  return { ...person(cat), level };
}

export function ratedComputer(cat: CatId, rating: number): Player {
  return { ...person(cat), level: levelNear(rating), rating };
}

export function firstFreeCat(taken: readonly (CatId | undefined)[]): CatId {
  return CAT_IDS.find((cat) => !taken.includes(cat)) ?? CAT_IDS[0];
}

/** One line, without the marks that would turn the sentence around it back to front. */
export function cleanName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Never through the middle of a character. */
export function cutName(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).replace(/[\ud800-\udbff]$/, '');
}

/** A typed name as it is stored. Cleaning can lengthen a name, so the cut comes last. */
export function typedName(name: string): string {
  return cutName(cleanName(name)).trim();
}
