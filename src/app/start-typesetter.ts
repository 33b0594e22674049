import { TEXT_FONT } from '../core/drawing';
import { setTypesetter, type Typesetter } from '../engine/typesetter';
import { say } from '../locales/words';

let started = false;

/** Gives the café's canvas its words, measured in the font in which the atlas paints them. */
export function startTypesetter(): void {
  if (started) return;
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) throw new Error('no 2D canvas to measure words with');
  ruler.font = TEXT_FONT;
  const typesetter: Typesetter = { say, measure: (text) => ruler.measureText(text).width };
  setTypesetter(typesetter);
  // Until a font has loaded, words are measured and painted in its stand-in.
  document.fonts.addEventListener('loadingdone', () => setTypesetter(typesetter));
  started = true;
}
