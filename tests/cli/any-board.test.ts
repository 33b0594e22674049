import { expect, test } from 'vitest';
import vectors from '../fixtures/board-vectors.json';
import { run } from './run';

const RING = '4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b';
const engine = (lines) => run(['engine'], lines.join('\n')).out.split('\n');

test('the engine shows every game of the board vectors', () => {
  const lines = vectors.games.flatMap((it) => [
    `rules ${it.rules}`,
    `position ${it.moves}`,
    'show',
  ]);
  expect(engine(lines)).toEqual(
    vectors.games.flatMap((it) => ['ok', 'ok', `${it.board} ${it.status}`]),
  );
});

test('the engine counts and plays round a ring, and refuses its holes', () => {
  const answers = engine([
    `rules ${RING}`,
    'perft 1',
    'position b2',
    'position d3',
    'go level hard',
  ]);
  expect(answers.slice(0, 2)).toEqual(['ok', '11']);
  expect(answers[2]).toMatch(/^error move 1 \(b2\).*hole/);
  expect(answers.at(-1)).toMatch(/^bestmove (a[2-4]|[bc][14]|d[124])$/);
});

test('replay writes holes and held cells', () => {
  expect(run(['replay'], `${RING.replace('-map', '-hold-map')} a1`).out).toBe(
    '0a,1a,.,./1a,x,x,./.,x,x,./.,.,.,1b next b',
  );
});

test('the arena referees a crowd on hexagons', () => {
  const rules = '4x4-p3-t60-edge-keep-hex-own';
  const { status, out } = run(['arena', 'hard', 'easy', '--rules', rules, '--games', '6']);
  expect(status).toBe(0);
  expect(out).toContain(`hard against easy on ${rules}: `);
});
