import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listen } from '../../src/server/listen';
import { staticFiles } from '../../src/server/static-files';
import { newFolder } from '../new-folder.mjs';

// An error that would end the real process is uncaught here too, and fails the run.
const HOST = '127.0.0.1';
const TEXT = '0123456789'.repeat(500);
const HASHED = '/assets/index-Ab3_x-9Z.js';
const GZIP = { 'accept-encoding': 'gzip, br' };

let root, folder, server, port;

beforeEach(async () => {
  root = newFolder();
  folder = join(root, 'dist');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js', 'manifest.webmanifest', 'icon.png', HASHED]) {
    writeFileSync(join(folder, name), TEXT);
  }
  writeFileSync(join(root, 'outside.txt'), TEXT);
  server = createServer(staticFiles(folder));
  ({ port } = await listen(server, HOST, 0));
});

afterEach(() => {
  server.close();
  server.closeAllConnections();
});

async function begin(path, headers = {}, method = 'GET') {
  const sent = request({ host: HOST, port, path, headers, method, agent: false }).end();
  return (await once(sent, 'response'))[0];
}

async function ask(path, headers, method) {
  const response = await begin(path, headers, method);
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: String(body) };
}

test.each([
  ['bytes=2-4', '234', 'bytes 2-4/5000'],
  ['bytes=4997-', '789', 'bytes 4997-4999/5000'],
  ['bytes=1000-99999', TEXT.slice(1000), 'bytes 1000-4999/5000'],
])('%s is sent as it lies, uncompressed', async (range, text, span) => {
  const answer = await ask(HASHED, { range, ...GZIP });
  expect(answer).toMatchObject({ status: 206, text, headers: { 'content-range': span } });
});

test.each([
  'bytes=9-5',
  'bytes=9-0',
  'bytes=0-0',
  'bytes=-5',
  'bytes=5--1',
  'bytes=0-1,4-5',
  `bytes=0-${'9'.repeat(30)}`,
  'bytes=x-y',
  'cats=1-2',
  '',
])('the range %j gets the whole file', async (range) => {
  expect(await ask('/', { range })).toMatchObject({ status: 200, text: TEXT });
});

test('a range of a file that may have changed gets the whole file', async () => {
  const answer = await ask('/', { range: 'bytes=2-4', 'if-range': '"old"' });
  expect(answer).toMatchObject({ status: 200, text: TEXT });
});

test('a range past the end is refused, and the refusal is not kept', async () => {
  const answer = await ask(HASHED, { range: 'bytes=5000-' });
  expect(answer).toMatchObject({ status: 416, headers: { 'cache-control': 'no-cache' } });
});

test.each([
  '/%',
  '/%E0%A4%A',
  '/%00',
  '/index.html%00.js',
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/index.html/more',
  '/assets',
  '/assets/gone-Ab3_x-9Z.js',
  `/${'long'.repeat(2000)}`,
  '*',
])('an odd path is not found (%#)', async (path) => {
  const { status, headers } = await ask(path, GZIP);
  expect([status, headers['cache-control']]).toEqual([404, undefined]);
});

test.each(['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'])('%s is refused', async (method) => {
  const answer = await ask('/', {}, method);
  expect(answer).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test.each([{}, GZIP])('a file that goes in a rebuild costs one answer (%j)', async (headers) => {
  // This runs after the server's own listener has found the file, and before the file is opened.
  server.once('request', () => rmSync(join(folder, 'sw.js')));
  await expect(ask('/sw.js', headers)).rejects.toThrow('socket hang up');
  expect((await ask('/sw.js')).status).toBe(404);
  writeFileSync(join(folder, 'sw.js'), 'rebuilt');
  expect((await ask('/sw.js')).text).toBe('rebuilt');
});

test.each([{}, GZIP])('a reader who leaves early leaves no file open (%j)', async (headers) => {
  writeFileSync(join(folder, 'big.js'), Buffer.alloc(32e6, TEXT));
  const opened = new Promise((resolve) => {
    server.prependOnceListener('request', (_, response) => response.on('pipe', resolve));
  });
  (await begin('/big.js', headers)).destroy();
  const file = await opened;
  await expect.poll(() => file.closed, { timeout: 20_000 }).toBe(true);
  expect((await ask('/')).text).toBe(TEXT);
});

test.each(['/', '/manifest.webmanifest', HASHED])('%s is compressed if asked', async (path) => {
  const [packed, plain] = [await ask(path, GZIP), await ask(path)];
  expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
  expect(String(gunzipSync(packed.body))).toBe(TEXT);
  expect(plain).toMatchObject({ text: TEXT, headers: { vary: 'Accept-Encoding' } });
});

test('a picture is not compressed again', async () => {
  expect((await ask('/icon.png', GZIP)).text).toBe(TEXT);
});

test('HEAD and an unchanged file have no body', async () => {
  const head = await ask('/', GZIP, 'HEAD');
  expect(head).toMatchObject({ status: 200, text: '', headers: { 'content-length': '5000' } });
  const again = await ask('/', { ...GZIP, 'if-none-match': head.headers.etag });
  expect(again).toMatchObject({ status: 304, text: '', headers: { vary: 'Accept-Encoding' } });
});

test.each([
  [HASHED, 'public, max-age=31536000, immutable'],
  ['/', 'no-cache'],
  ['/assets/../index.html', 'no-cache'],
  ['/sw.js', 'no-cache'],
  ['/manifest.webmanifest', 'no-cache'],
  ['/icon.png', 'no-cache'],
])('%s has the cache life %j', async (path, life) => {
  expect((await ask(path, GZIP)).headers['cache-control']).toBe(life);
});
