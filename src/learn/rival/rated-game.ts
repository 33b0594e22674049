import { type Level, LEVEL_RATINGS } from '../../core/levels';
import { type GameRecord, newRecord, plainSetup, type Stamp } from '../../match/game-record';
import { firstFreeCat, type Player, ratedComputer } from '../../match/player';
import type { Seat } from '../../rules/position';
import { PRESETS } from '../../rules/rule-set';
import { type RatedResult, ratingAfter, rivalFor } from './rating';

/** The one cat that is no level. */
const RIVAL_CAT = 'comet';
/** A newcomer's first rival. It is low, since a first game should not be a rout. */
const FIRST_RIVAL = 1000;

export interface Pairing {
  readonly rival: Player & { readonly rating: number };
  /** The player's. */
  readonly seat: Seat;
}

/** Before the first result, the strongest cat that the player has `beaten` is the best guess. */
export function nextPairing(
  results: readonly (RatedResult & { readonly seat: Seat })[],
  beaten: readonly Level[],
  you: Player,
): Pairing {
  const guess = Math.max(FIRST_RIVAL, ...beaten.map((level) => LEVEL_RATINGS[level]));
  const rating = rivalFor(ratingAfter(results) ?? guess);
  const cat = you.cat === RIVAL_CAT ? firstFreeCat([you.cat]) : RIVAL_CAT;
  return {
    rival: { ...ratedComputer(cat, rating), rating },
    seat: results.at(-1)?.seat === 0 ? 1 : 0,
  };
}

export function ratedGame({ rival, seat }: Pairing, you: Player, stamp: Stamp): GameRecord {
  const setup = plainSetup(PRESETS.knockout, seat === 0 ? [you, rival] : [rival, you]);
  const record = newRecord({ ...setup, allowsUndo: false, allowsHints: false }, stamp);
  return { ...record, occasion: { kind: 'rated' } };
}
