import glicko from 'glicko2-lite';
import { clamp } from '../../core/geometry';
import { HIGHEST_RATING, LOWEST_RATING } from '../../core/levels';

/** A rated game that has ended. `score` is the player's: 1, a half or 0. */
export interface RatedResult {
  readonly rival: number;
  readonly score: number;
}

export interface Strength {
  readonly rating: number;
  /** Glicko's deviation and volatility. */
  readonly rd: number;
  readonly vol: number;
}

/** Until so many games are played, a rating is provisional. */
export const PLACEMENT_GAMES = 15;
/** Nothing is known of a newcomer, on a scale that is 1,800 points long. */
const FIRST_DEVIATION = 500;
const FIRST_VOLATILITY = 0.06;
/** A rating on the scale has been measured, to about this many points. */
const RIVAL_DEVIATION = 30;
/** A long run of losses against the weakest rival would otherwise go below nothing. */
const LEAST_SHOWN = 100;
const RIVAL_STEP = 10;

function rated({ rating, rd, vol }: Strength, period: readonly RatedResult[]): Strength {
  const games = period.map(({ rival, score }): glicko.Opponent => [rival, RIVAL_DEVIATION, score]);
  const next = glicko(rating, rd, vol, games);
  return { ...next, rating: Math.max(LEAST_SHOWN, next.rating) };
}

/**
 * The player's strength after each game, starting from the first rival's. The placement games are
 * one rating period, worked out anew from the latest estimate after each of them. One at a time, a
 * run of wins would shrink the deviation while the player is still far above the rating.
 */
export function strengthsAfter(results: readonly RatedResult[]): Strength[] {
  const strengths: Strength[] = [];
  for (const [index, result] of results.entries()) {
    const latest = strengths.at(-1);
    const open = {
      rating: latest?.rating ?? result.rival,
      rd: FIRST_DEVIATION,
      vol: FIRST_VOLATILITY,
    };
    const isPlaced = latest && index >= PLACEMENT_GAMES;
    strengths.push(isPlaced ? rated(latest, [result]) : rated(open, results.slice(0, index + 1)));
  }
  return strengths;
}

/** Null before the first result. */
export function ratingAfter(results: readonly RatedResult[]): number | null {
  const latest = strengthsAfter(results).at(-1);
  return latest ? Math.round(latest.rating) : null;
}

/** The point of the scale that matches a player. */
export function rivalFor(rating: number): number {
  return clamp(Math.round(rating / RIVAL_STEP) * RIVAL_STEP, LOWEST_RATING, HIGHEST_RATING);
}
