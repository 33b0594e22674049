import { expect, test } from 'vitest';
import { finalPosition } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { makeStatus } from '../../src/rules/notation';
import { run } from './run';

test('levels prints each level with a game that the player wins', () => {
  const lines = run(['levels']).out.split('\n');
  expect(lines).toHaveLength(40);
  for (const [, rules, seat, moves] of lines.map((line) => line.split(' | '))) {
    expect(makeStatus(finalPosition(parseGameText(`${rules} ${moves}`)).status)).toBe(
      `won ${seat}`,
    );
  }
});

test('climb prints a row for each level, and writes no wins while one is lacking', () => {
  const { status, out, error } = run(['climb', '--games', '1', '--wins', '.cache/no-wins.json']);
  expect(out.split('\n')[40]).toMatch(/^supernova\t1800(\t(0|100)%){4}\t\d+\t\d+$/);
  expect([status, error]).toEqual([1, expect.stringContaining('no game earned three stars on')]);
});
