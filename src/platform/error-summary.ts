/** The browser words these itself, and puts any value in quotes or in an address. */
const BROWSERS_OWN = [TypeError, RangeError, ReferenceError, DOMException];
const QUOTED = /["'`“‘].*["'`”’]/gs;
const ADDRESS = /\S*(?::\/\/|#|%23)\S*/g;
const BUILT_FILE = /\/assets\/([\w-]+\.(?:js|css)(?::\d+:\d+)?)/;
const LONGEST_MESSAGE = 160;

/** An error's type, its place in the code, and such words as can hold no name or game link. */
export function summaryOf(cause: unknown): string {
  if (!(cause instanceof Error)) return '';
  const words = BROWSERS_OWN.some((type) => cause instanceof type) ? cause.message : '';
  const message = words.replace(QUOTED, '…').replace(ADDRESS, '…').slice(0, LONGEST_MESSAGE);
  const place = BUILT_FILE.exec(`${cause.message}\n${cause.stack}`)?.[1];
  return cause.name + (message ? `: ${message}` : '') + (place ? ` (${place})` : '');
}
