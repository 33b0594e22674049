import * as v from 'valibot';
import { CAT_IDS } from '../core/cats';
import { HIGHEST_RATING, LEVELS, LOWEST_RATING } from '../core/levels';
import { cutName } from '../match/player';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const SavedPlayerSchema = v.object({
  cat: v.picklist(CAT_IDS),
  // Cut, not refused: no name is worth a game.
  name: v.pipe(v.string(), v.transform(cutName)),
  level: v.nullable(v.picklist(LEVELS)),
  rating: v.optional(v.pipe(Count, v.minValue(LOWEST_RATING), v.maxValue(HIGHEST_RATING))),
  wins: Count,
});
