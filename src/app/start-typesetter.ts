import { TEXT_FONT } from '../core/drawing';
import { setTypesetter, type Typesetter } from '../engine/typesetter';
import { fence, language, say } from '../locales/words';

let started = false;

/** Gives the café's canvas its words, measured in the font in which the atlas paints them. */
export function startTypesetter(): void {
  if (started) return;
  // Where there is no canvas nothing is drawn, but the café still opens.
  const ruler = document.createElement('canvas').getContext('2d');
  if (ruler) ruler.font = TEXT_FONT;
  const typesetter: Typesetter = {
    // A canvas outside the page has no direction of its own.
    say: (message) => fence(say(message)),
    measure: (text) => ruler?.measureText(text).width ?? 0,
  };
  setTypesetter(typesetter);
  // Until a font has loaded, words are measured and painted in its stand-in.
  document.fonts.addEventListener('loadingdone', () => setTypesetter(typesetter));
  language.subscribe(() => setTypesetter(typesetter));
  started = true;
}
