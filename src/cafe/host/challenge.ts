import { type Day, makeDay } from '../../core/calendar';
import { hashText } from '../../core/random';
import { type CafeGame, DIFFICULTIES, type Options } from '../game';
import { optionsFor } from './options';

/** A run that a friend has played, and its score as a top ten stores it. */
export interface Challenge {
  readonly seed: number;
  readonly options: Options;
  readonly points: number;
}

/** The same for everyone on that date. */
export function dailySeed(game: string, day: Day): number {
  return parseInt(hashText(`${game} ${makeDay(day)}`), 36);
}

/** The details of a challenge's link, from after the `?`. */
export function makeChallenge({ seed, options: { difficulty, dials }, points }: Challenge): string {
  const details = Object.entries({ seed, difficulty, ...dials, score: Math.abs(points) });
  return details.map(([key, value]) => `${key}=${value}`).join('&');
}

/** Null if a detail is missing or wrong. The score comes last, so a link that is cut short lacks it. */
export function readChallenge(
  details: string,
  game: Pick<CafeGame, 'dials'>,
  isTimed: boolean,
): Challenge | null {
  const found = details.toLowerCase().matchAll(/(\w+)=(\d+\.\d+|\w+)/g);
  const values = new Map([...found].map(([, key, value]) => [key, value]));
  const numberOf = (key: string): number => Number(values.get(key));
  const dials = Object.fromEntries((game.dials ?? []).map(({ id }) => [id, numberOf(id)]));
  const difficulty = DIFFICULTIES.find((it) => it === values.get('difficulty'));
  const options = optionsFor(game, { difficulty, dials });
  const [seed, score] = [numberOf('seed'), numberOf('score')];
  const hasDials = Object.entries(dials).every(
    ([id, value]) => Number.isInteger(value) && options.dials[id] === value,
  );
  if (!difficulty || !hasDials || !Number.isSafeInteger(seed) || !Number.isFinite(score))
    return null;
  return { seed, options, points: isTimed ? -score : score };
}
