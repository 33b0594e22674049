import { expect, test } from 'vitest';
import { mirroring } from '../../src/cli/arena/mirror';
import { EngineSession } from '../../src/cli/engine-session';
import { run } from './run';

const session = new EngineSession(
  () => 0,
  () => 0,
);

test('go plays a rating as the level that stands there', () => {
  const answer = session.answer('go rating 2000 seed 5');
  expect(answer).toEqual([
    expect.stringMatching(/^info depth/),
    expect.stringMatching(/^bestmove/),
  ]);
  expect(session.answer('go level expert seed 5')).toEqual(answer);
});

test.each([
  ['go rating 599', 'from 600 to 2400'],
  ['go rating 2401', 'from 600 to 2400'],
  ['go rating', 'from 600 to 2400'],
  ['go rating 800 level medium', 'not both'],
  ['go level master rating 800', 'not both'],
])('%s is an error', (command, cause) => {
  expect(session.answer(command)).toEqual([expect.stringMatching(`^error .*${cause}`)]);
});

test('the mirror plays the opposite cell, or asks its fallback', async () => {
  const mirror = mirroring(() => Promise.resolve(['fallback']));
  await mirror('rules 5x5-p2-t20-edge-spill');
  await mirror('position b1');
  expect(await mirror('go')).toEqual(['bestmove d5']);
  await mirror('position c3');
  expect(await mirror('go')).toEqual(['fallback']);
});

test('the arena takes a rating, the mirror and one seat', () => {
  const { out } = run(['arena', '1600', 'mirror', '--games', '1', '--opening', '0', '--seat', 'a']);
  expect(out).toMatch(/^1600 against mirror on .*\nscore /);
  expect(run(['arena', '2500', 'easy']).error).toContain('from 600 to 2400');
  expect(run(['arena', '600', 'easy', '--seat', 'c']).error).toBe('--seat "c" is none of a, b');
});
