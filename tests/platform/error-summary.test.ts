import { expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { summaryOf } from '../../src/platform/error-summary';

const SITE = 'https://example.org/game/';
const LINK = `${SITE}#/g/5x5-p2-t20-edge-spill/a1b1?names=Alice`;
const thrownAt = (error, place) => Object.assign(error, { stack: `${error}\n at ${place}` });

test.each([
  [
    thrownAt(new TypeError('e is not a function'), `t (${SITE}assets/index-Ab_d-123.js:2:345)`),
    'TypeError: e is not a function (index-Ab_d-123.js:2:345)',
  ],
  [
    new TypeError(`Failed to fetch: ${SITE}assets/modes-Abcd1234.js`),
    'TypeError: Failed to fetch: … (modes-Abcd1234.js)',
  ],
  [
    new TypeError("Cannot create property 'x' on string 'Alice O'Hara'"),
    'TypeError: Cannot create property …',
  ],
  [
    new DOMException(`Cannot go to ${LINK} now`, 'SecurityError'),
    'SecurityError: Cannot go to … now',
  ],
  [new RangeError('No route #/g/5x5-p2-t20-edge-spill/a1'), 'RangeError: No route …'],
  [thrownAt(new Error('Alice cannot move'), `${LINK}:1:1`), 'Error'],
  [new SyntaxError('Unexpected identifier Alice'), 'SyntaxError'],
  ['Alice', ''],
  [{ name: 'Alice' }, ''],
  [undefined, ''],
])('%s is told without names or links', (cause, summary) => {
  expect(summaryOf(cause)).toBe(summary);
});

test('the app’s own complaints about input are not quoted', () => {
  expect(summaryOf(new BadInput('Alice is too long a name'))).not.toContain('Alice');
});
