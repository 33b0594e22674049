/** Undoes percent-encoding, and leaves alone a `%` that is not part of any. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (encoded) => {
    const bytes = encoded.slice(1).split('%');
    return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
  });
}

/** Undoes what keyboards, word processors and chat programs do to plain ASCII. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\s\u0085]/g, ' ')
    .replaceAll('×', 'x')
    .toLowerCase();
}

/** Drops the full stops, brackets, quotes and emoji that a sentence puts after its last word. */
export function trimPunctuation(text: string): string {
  // A loop, since a pattern anchored at the end takes quadratic time on a long run of dots.
  let end = text.length;
  while (end > 0 && !/[\p{L}\p{N}]/u.test(text[end - 1])) end--;
  return text.slice(0, end);
}
