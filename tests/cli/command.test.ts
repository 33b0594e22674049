import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, run, withOwnHome } from './run';

const GAME = '5x5-p2-t20-edge-spill a1 b1 a1';
const WON = '.,2a,.,.,./1a,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,. won a';

function start(args) {
  const child = spawn('node', [COMMAND, ...args], { env: withOwnHome() });
  onTestFinished(() => child.kill());
  return child;
}

const engine = (...lines) => run(['engine'], lines.join('\n')).out.split('\n');

test.each([
  ['UTF-8', Buffer.from(GAME)],
  ['UTF-16', Buffer.from(`\ufeff${GAME}\r\n`, 'utf16le')],
  ['Windows-1252', Buffer.from(GAME.replace('x', '×'), 'latin1')],
])('replay reads %s', (_, bytes) => {
  expect(run(['replay'], bytes)).toEqual({ status: 0, out: WON, error: '' });
});

test.each([
  [['replay'], '5x5-p2-t20-edge-spill c3 c3', 'move 2 (c3): that cell belongs to seat a'],
  [['replay'], GAME.padEnd(70_000), 'over 64 KiB'],
  [['replay', 'no-such-file'], '', 'no such file'],
  [['calibrate', 'round'], '', 'curve "round" is none of spill, keep, count, shaped'],
  [['dance'], '', 'unknown command "dance"'],
  [['--port', 'eighty'], '', '--port must be a whole number from 0 to 65535'],
  [['--colour'], '', "Unknown option '--colour'"],
])('%j fails with the cause alone', (args, input, cause) => {
  const { status, out, error } = run(args, input);
  expect([status, out]).toEqual([1, '']);
  expect(error).toContain(cause);
  expect(error).not.toContain('\n    at ');
});

test('--help names every command', () => {
  expect(run(['--help']).out).toMatch(/--port[^]*engine[^]*replay/);
});

test('the engine answers each command with one line, and stops at quit', () => {
  const answers = engine(
    '\ufeffperft 2\r',
    '',
    'POSITION a1,b1 a1',
    'show',
    'perft 0',
    'quit',
    'show',
  );
  expect(answers).toEqual(['600', 'ok', WON, '1']);
});

test('a bad engine command names its cause, and changes nothing', () => {
  const causes = [
    ['position c3 c3', 'move 2 (c3): that cell belongs to seat a'],
    ['rules 5x5-p2-t0-flat-keep', 'flat needs a turn limit'],
    ['perft 9', 'from 0 to 8'],
    ['go', 'the game is over'],
    ['go level genius', 'level "genius" is none of'],
    ['go depth', 'depth must be a whole number'],
    ['purr', 'unknown command "purr"'],
    ['x'.repeat(200_000), 'over 64 KiB'],
  ];
  const answers = engine('position a1 b1 a1', ...causes.flatMap(([command]) => [command, 'show']));
  expect(answers).toEqual([
    'ok',
    ...causes.flatMap(([, cause]) => [expect.stringContaining(cause), WON]),
  ]);
  expect(answers.filter((answer) => answer.startsWith('error '))).toHaveLength(causes.length);
});

test('go repeats itself for a seed, and leaves the position as it is', () => {
  const go = 'go level medium seed 7';
  const [before, first, second, after] = engine('show', go, go, 'show');
  expect(first).toMatch(/^bestmove [a-e][1-5]$/);
  expect([second, after]).toEqual([first, before]);
});

test('the engine ends at quit while its input is still open', async () => {
  const child = start(['engine']);
  child.stdin.write('quit\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('the server prints its address, serves the app and keeps its port', async () => {
  const [line] = await once(start(['--port', '0']).stdout, 'data');
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(line));
  expect(await (await fetch(address)).text()).toContain('<title>Critical Mass</title>');
  expect((await fetch(`${address}missing.js`)).status).toBe(404);
  expect(run(['--port', port])).toMatchObject({ status: 1, error: `port ${port} is in use` });
});

test('serve is the bare command by name', async () => {
  const [line] = await once(start(['serve', '--port', '0']).stdout, 'data');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line));
  const page = await (await fetch(address)).text();
  const [script] = /assets\/index-[^"]+\.js/.exec(page);
  const { headers } = await fetch(address + script);
  expect(headers.get('cache-control')).toContain('immutable');
  expect(headers.get('content-encoding')).toBe('gzip');
});

test('go searches as master unless told otherwise', () => {
  const [, info, best] = engine('position a1 b1', 'go depth 3');
  expect(info).toMatch(/^info depth \d+ nodes \d+ time \d+$/);
  expect(best).toBe('bestmove a1');
});

test('puzzles lists each as game text, first move and length', () => {
  const lines = run(['puzzles']).out.split('\n');
  expect(lines.length).toBe(500 + 371);
  expect(lines.filter((line) => !/^\S+( [a-e]\d)* \| [a-h]\d \| [1-4]$/.test(line))).toEqual([]);
});
