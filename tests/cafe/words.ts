import { setTypesetter } from '../../src/engine/typesetter';
import { loadWords, say } from '../../src/locales/words';

await loadWords('cafe');

/** Node has no canvas, so every letter is about as wide as the display font's capitals. */
export const ENGLISH = { say, measure: (text) => text.length * 15 };
setTypesetter(ENGLISH);

/** A status, or any part of one, as a player reads it. */
export function inEnglish(value) {
  if (Array.isArray(value)) return value.map(inEnglish);
  if (typeof value !== 'object' || value === null) return value;
  if ('id' in value && 'values' in value) return say(value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inEnglish(part)]));
}
