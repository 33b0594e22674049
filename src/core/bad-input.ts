/** A fault in something a person supplied. Its message names the cause, in English. */
export class BadInput extends Error {
  override name = 'BadInput';
}

const LONGEST_QUOTE = 40;

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Quotes a piece of input inside a message, however long the input was. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}
