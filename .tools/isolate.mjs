/** These stand in for a message's values while its text is searched. */
const SLOT = '\uFFFC';
const BARE_SLOT = '\uFFFD';
/** Figures joined by signs, such as 5×7 or +3, are one unit, which reads from left to right. */
const UNIT = /[+−×]?(?:\uFFFC|\d+)(?:[×/:](?:\uFFFC|\d+))*[%×]?/g;
const RIGHT_TO_LEFT_MARK = '\u200F';

const hasBranches = (token) => typeof token[2] === 'object';

function fenced(tokens, inPlural) {
  const slots = [];
  const pieces = tokens.map((token) => {
    const isValue = Array.isArray(token) || (inPlural && token === '#');
    if (!isValue) return token;
    slots.push(hasBranches(token) ? withFencedBranches(token, inPlural) : token);
    // A chat app would take a mark for a part of the link.
    return hasBranches(token) || token[0] === 'address' ? BARE_SLOT : SLOT;
  });
  const text = pieces
    .join('')
    .replace(UNIT, (unit) => (/[\uFFFC+−×]/.test(unit) ? `\u2068${unit}\u2069` : unit));
  const parts = text.split(/[\uFFFC\uFFFD]/);
  return parts.flatMap((part, index) => [part, slots[index]]).filter(Boolean);
}

function withFencedBranches([name, kind, format], inPlural) {
  const branches = Object.entries(format).map(([key, branch]) => [
    key,
    Array.isArray(branch) ? fenced(branch, inPlural || kind !== 'select') : branch,
  ]);
  return [name, kind, Object.fromEntries(branches)];
}

/**
 * For a right-to-left language: fences off each value of a compiled message, so that a name or a
 * cell keeps its own order and leaves the sentence's alone. Translators need add no marks.
 */
export function isolated(tokens) {
  const mark = tokens.some(Array.isArray) ? [RIGHT_TO_LEFT_MARK] : [];
  return [...mark, ...fenced(tokens, false)];
}
