import { expect, test } from 'vitest';
import { COMMAND, run } from './run';

test('the arena plays a level against a protocol command', () => {
  const { out, error } = run([
    'arena',
    'easy',
    `node ${COMMAND} engine`,
    '--games',
    '2',
    '--movetime',
    '5',
  ]);
  expect(error).toContain('2/2');
  expect(out).toMatch(/0 won, 0 drawn, 2 lost\nscore 0\.0% \(95% interval .*\)\nElo /);
});

test('the arena names a command that does not answer', () => {
  const { status, error } = run(['arena', 'easy', 'exit 0']);
  expect([status, error]).toEqual([1, expect.stringContaining('"exit 0" is no level')]);
});
