import { expect, test } from 'vitest';
import { joinBrokenLinks } from '../../src/rules/broken-link';
import { parseGameText } from '../../src/rules/game-text';
import { QUICK } from '../games';

const SITE = 'https://example.org/#/g/';
const older = `${SITE}${QUICK}/c3d3?names=Ada,Bo&id=k7&reply=1`;
const newer = `${SITE}${QUICK}/c3d3a1e5b2?names=Ada,Bo&id=k7&reply=1`;

test.each([`${older} ${newer}`, `${newer}\n> ${older}`, `${older}${newer}`])(
  'of two links of one game, the further opens: %s',
  (text) => expect(parseGameText(text)).toEqual(parseGameText(newer)),
);

test('a later link of another game is passed over', () => {
  expect(parseGameText(`${older} ${newer.replace('k7', 'k8')}`)).toEqual(parseGameText(older));
});

test.each(['，轮到你了', '%EF%BC%8Ctext', '。'])(
  'a link that runs on into %s reads the same',
  (rest) => {
    expect(parseGameText(newer + rest)).toEqual(parseGameText(newer));
    const shared = newer.replace('&reply=1', '');
    expect(parseGameText(shared + rest)).toEqual(parseGameText(shared));
  },
);

test.each(['\n', '\r\n', '\n> '])('a link broken anywhere by %j is joined', (lineEnd) => {
  for (let at = SITE.length; at < newer.length; at++) {
    const email = `Your move!\n${newer.slice(0, at)}${lineEnd}${newer.slice(at)}\nthanks\n`;
    expect(parseGameText(joinBrokenLinks(email)), email).toEqual(parseGameText(newer));
  }
});

test('a link of moves alone is joined over three lines', () => {
  const broken = `${SITE}${QUICK}/c3d\n3a1\ne5b2\n\nBo`;
  expect(parseGameText(joinBrokenLinks(broken)).moves).toEqual(parseGameText(newer).moves);
});

test.each([
  `${newer}\nc4`,
  `${SITE}${QUICK}/c3\nd3 is my idea`,
  `${SITE}${QUICK}/c3\nthanks`,
  `${older}\n${newer}`,
  `${SITE}${QUICK}/c3\n:)`,
])('the line after a whole link is left alone: %j', (text) =>
  expect(joinBrokenLinks(text)).toBe(text),
);
