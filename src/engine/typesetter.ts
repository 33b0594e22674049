import type { Drawing } from '../core/drawing';
import type { Message } from '../core/message';

/** How the engine, which has no language and no font, gets at words for the canvas. */
export interface Typesetter {
  say(message: Message): string;
  /** The width of a line in `TEXT_FONT`. */
  measure(text: string): number;
}

const LINE_HEIGHT = 28;
const OUTLINE = 5;
/** Both sides together: for the outline, and for letters that overhang. */
export const TEXT_PADDING = OUTLINE + 3;
const MOST_REMEMBERED = 300;

let typesetter: Typesetter | undefined;
let byMessage = new WeakMap<Message, Drawing>();
const byText = new Map<string, Drawing>();

/** Everything is then worded and measured afresh, so call it again when the font or language changes. */
export function setTypesetter(chosen: Typesetter): void {
  typesetter = chosen;
  byMessage = new WeakMap();
  byText.clear();
}

function currentTypesetter(): Typesetter {
  if (!typesetter) throw new Error('words were drawn before a typesetter was set');
  return typesetter;
}

/** White lettering with a dark edge. Each new text costs an upload, so it suits no running clock. */
export function drawingOfText(text: string): Drawing {
  let drawing = byText.get(text);
  if (!drawing) {
    if (byText.size > MOST_REMEMBERED) byText.clear();
    const parts = [{ d: '', text, fill: '#fff', stroke: '#0b0722', strokeWidth: OUTLINE }];
    const width = currentTypesetter().measure(text) + TEXT_PADDING;
    drawing = { width, height: LINE_HEIGHT, parts };
    byText.set(text, drawing);
  }
  return drawing;
}

/** Remembered by the message's identity, so make each once if it is painted in every frame. */
export function drawingOfMessage(message: Message): Drawing {
  let drawing = byMessage.get(message);
  if (!drawing) {
    drawing = drawingOfText(currentTypesetter().say(message));
    byMessage.set(message, drawing);
  }
  return drawing;
}
