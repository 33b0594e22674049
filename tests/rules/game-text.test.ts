import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { makeGameText, MAX_TEXT_BYTES, parseGameText } from '../../src/rules/game-text';
import { makeLink } from '../../src/rules/link';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';
import { playedGames, ruleSets } from '../arbitraries';

const RULES = '5x5-p2-t20-edge-spill';
const CLEAN = `${RULES} a1 b1 a1`;
const LINK = `https://cats.example/app/#/g/${RULES}/a1b1a1`;

describe('round trips', () => {
  test('rule sets', () => {
    fc.assert(
      fc.property(ruleSets, (rules) => {
        expect(parseRuleSet(makeRuleSet(rules))).toEqual(rules);
      }),
    );
  });

  test('game text and links', () => {
    fc.assert(
      fc.property(playedGames, ({ rules, moves }) => {
        expect(parseGameText(makeGameText({ rules, moves }))).toMatchObject({ rules, moves });
        expect(parseGameText(makeLink({ rules, moves }))).toMatchObject({ rules, moves });
      }),
    );
  });

  test('link details, whatever the names hold', () => {
    const names = fc.array(fc.string({ unit: 'grapheme', minLength: 1 }), { minLength: 2 });
    fc.assert(
      fc.property(names, fc.boolean(), (names, reply) => {
        const details = { id: 'k3', names, cats: ['nova', 'mochi'], levels: ['', 'hard'], reply };
        const link = makeLink(parseGameText(CLEAN), details);
        expect(parseGameText(`Your move (${link})!`).details).toMatchObject(details);
        expect(parseGameText(encodeURIComponent(`${link} ok?`)).details).toMatchObject(details);
      }),
      { examples: [[['Tom, Jr. & 100%?', '<b>+=#"'], true]] },
    );
  });
});

test.each([
  ['capitals', CLEAN.toUpperCase()],
  ['a times sign', CLEAN.replace('x', '×')],
  ['moves run together', `${RULES} a1b1a1`],
  ['commas and semicolons', `${RULES}, a1,b1 ; a1;`],
  ['any line end', `${RULES}\r\na1\rb1\u2028a1\u0085`],
  ['move numbers', `${RULES} 1. a1 b1 7.a1 3.`],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['a title', `Our 5x5 game, 100% luck, a1 first\n${CLEAN}`],
  ['typographic dashes and spaces', CLEAN.replaceAll('-', '–').replaceAll(' ', '\u00a0')],
  ['full-width letters', `${RULES} ａ１\u3000ｂ１ a1`],
  ['invisible marks', `${RULES}\u200e a\u200b1 b1 a1`],
  ['quotes and a full stop', `“${CLEAN}.”`],
  ['a code fence', `\`\`\`\n${CLEAN}\n\`\`\``],
  ['percent-encoding', encodeURIComponent(CLEAN)],
  ['a link', LINK],
  ['a link in a chat', `3x3-p2-t0-edge-keep was dull, see ${LINK} e5 next?`],
  ['a link before punctuation', `(${LINK}).`],
  ['a link before a question mark', `${LINK}?`],
  ['a link before an emoji', `${LINK}😹`],
  ['a link in markup', `<a href="${LINK}">game</a>`],
  ['a link with unknown keys', `${LINK}?utm_source=chat&x`],
  ['an encoded link', `https://go.example/?to=${encodeURIComponent(LINK)}&h=1`],
  ['a Markdown link', `[${LINK}](${LINK})`],
  ['an encoded chat message', encodeURIComponent(`look ${LINK} your move`)],
  ['a twice-encoded link', encodeURIComponent(encodeURIComponent(LINK))],
  ['a link with an encoded times sign', LINK.replace('5x5', '5%C3%975')],
])('reads %s', (_, text) => {
  expect(makeGameText(parseGameText(text))).toBe(CLEAN);
});

test('reads lists made by URLSearchParams', () => {
  const query = new URLSearchParams({ names: 'Big Tom,Zoë', levels: ',Hard' });
  expect(parseGameText(`${LINK}?${query}`).details).toMatchObject({
    names: ['Big Tom', 'Zoë'],
    levels: ['', 'hard'],
  });
});

test('a move number needs a separator before it', () => {
  expect(parseGameText('12x12-p2-t0-edge-keep a11.').moves).toEqual([120]);
});

test.each([
  ['', 'no rule set found'],
  [`${RULES} c3 c3`, 'move 2 (c3): that cell belongs to seat a'],
  [`${RULES} a1 f1`, 'move 2 (f1): that is not a cell of this board, which runs from a1 to e5'],
  [`${RULES} a0`, 'move 1 (a0): that is not a cell'],
  [`${RULES} a1 oops b1`, 'move 2 ("oops"): that is not a cell'],
  [`${CLEAN} c3`, 'move 4 (c3): the game is already over'],
  ['2x5-p2-t20-edge-spill', '3 to 25 cells each way'],
  ['5x26-p2-t20-edge-spill', '3 to 25 cells each way'],
  ['5x5-p9-t20-edge-spill', '2 to 8 players'],
  ['5x5-p4-t3-edge-spill', 'must be 0, or 4 to 999'],
  ['5x5-p2-t1000-edge-spill', 'must be 0, or 2 to 999'],
  ['5x5-p2-t0-flat-spill', 'flat needs a turn limit'],
  ['5x5-p2-t20-round-spill a1', '"5x5-p2-t20-round-spill" is not a rule set'],
])('refuses %j', (text, cause) => {
  expect(() => parseGameText(text)).toThrow(cause);
});

test('the limit is 64 KiB, counted in bytes', () => {
  expect(parseGameText(CLEAN.padEnd(MAX_TEXT_BYTES)).moves).toHaveLength(3);
  expect(() => parseGameText(CLEAN.padEnd(MAX_TEXT_BYTES + 1))).toThrow('over 64 KiB');
  expect(() => parseGameText(`${'é'.repeat(MAX_TEXT_BYTES / 2)}\n${CLEAN}`)).toThrow('over 64 KiB');
});

test('any text gives a game or a named fault', () => {
  const pieces = fc.constantFrom(RULES, '#/g/', '%', '%2F', '%E0', '?', 'names=', ' ', 'a1', '1.');
  const texts = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 4 })));
  const read = (text) => {
    try {
      return Array.isArray(parseGameText(text).moves);
    } catch (error) {
      return error instanceof BadInput;
    }
  };
  fc.assert(
    fc.property(texts, (parts) => {
      expect(read(parts.join(''))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
