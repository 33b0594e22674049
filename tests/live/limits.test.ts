import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openEmbeddedStore } from '../../src/server/live/embedded-store';
import { addressOf } from '../../src/server/live/limits';
import { newFolder } from '../new-folder.mjs';
import { QUICK } from '../games';
import { serve } from './in-process';
import { create, enter, PATIENCE, seated, socketOf } from './phone';

const SECRET = '0123456789abcdef0123456789abcdef';
const CREATE = {
  type: 'create',
  v: 1,
  secret: SECRET,
  rules: QUICK,
  clock: 0,
  name: '',
  cat: 'mochi',
};
const start = async (options) => serve(await openEmbeddedStore(newFolder()), options);
const health = async (url) => (await fetch(`${url}live/health`)).json();

/** Sends these at once, and resolves to the last thing heard and the code that closed the socket. */
async function lastWord(url, messages, options) {
  const socket = new WebSocket(socketOf(url), options);
  let last = null;
  socket.on('message', (data) => (last = JSON.parse(data)));
  socket.on('open', () =>
    messages.forEach((it) => socket.send(typeof it === 'string' ? it : JSON.stringify(it))),
  );
  const [code] = await once(socket, 'close');
  return [last?.reason, last?.field, code].filter(Boolean).join(' ');
}

test.each([
  [['{'], 'invalid 1008'],
  [[{ ...CREATE, v: 2, rules: 7 }], 'version 1008'],
  [[{ ...CREATE, name: 'x'.repeat(41) }], 'invalid name 1008'],
  [[{ ...CREATE, secret: 'short' }], 'invalid secret 1008'],
  [[{ ...CREATE, clock: 1 }], 'invalid clock 1008'],
  [[{ ...CREATE, rules: '99x5-p2-t0-edge-keep' }], 'badRules 1008'],
  [[{ type: 'ask', id: 1, command: { type: 'start' } }], 'invalid 1008'],
  [[CREATE, CREATE], 'invalid 1008'],
  [
    [
      CREATE,
      { type: 'ask', id: 1, command: { type: 'computer', game: 0, seat: 1, level: 'master' } },
    ],
    'invalid command.level 1008',
  ],
  [['x'.repeat(4097)], '1009'],
  [Array(101).fill({ type: 'ping' }), 'tooFast 1008'],
])('a bad message is refused with its cause (%#)', async (messages, refusal) => {
  const url = await start();
  expect(await lastWord(url, messages)).toBe(refusal);
  await expect.poll(() => health(url)).toEqual({ live: 1, isWell: true, connections: 0, rooms: 0 });
});

test('only pages of its own site, or of a named one, may connect', async () => {
  const url = await start({ origins: ['https://cats.example'] });
  const from = (origin) => lastWord(url, ['{'], { origin });
  const origins = [new URL(url).origin, 'https://cats.example', 'https://dogs.example', 'null'];
  expect(await Promise.all(origins.map(from))).toEqual([
    'invalid 1008',
    'invalid 1008',
    'origin 1008',
    'origin 1008',
  ]);
});

test('a classroom behind one address meets no limit', async () => {
  const url = await start();
  const games = await Promise.all(Array.from({ length: 20 }, () => seated([url], QUICK)));
  expect(games.flat().filter(({ view }) => view.isConnected)).toHaveLength(40);
});

test('connections, rooms, watchers and guesses are limited, but never a player’s own seat', async () => {
  const hour = (points) => ({ points, duration: 3600 });
  const url = await start({
    limits: { connectionsPerAddress: 4, watchers: 1, roomsMade: hour(1), wrongCodes: hour(2) },
  });
  const host = await create(url, QUICK);
  const { code } = host.news.room;
  const entering = (it) => lastWord(url, [{ type: 'enter', v: 1, secret: SECRET, code: it }]);
  expect(await lastWord(url, [CREATE])).toBe('tooManyRooms 1008');
  await enter(url, code);
  expect(await entering(code)).toBe('crowded 1008');
  expect([await entering('BBBBBB'), await entering('BBBBBC'), await entering(code)]).toEqual([
    'noRoom 1008',
    'noRoom 1008',
    'tooManyGuesses 1008',
  ]);
  for (let devices = 0; devices < 2; devices++) {
    await (await enter(url, code, { secret: host.secret })).sees((news) => news?.seat).toBe(0);
  }
  expect(await lastWord(url, [])).toBe('tooManyConnections 1008');
});

test('a client that enters no room, or stops reading, is dropped', async () => {
  const url = await start({ limits: { heartbeatSeconds: 0.2 } });
  expect(await lastWord(url, [])).toBe('1006');
  const socket = new WebSocket(socketOf(url));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send(JSON.stringify(CREATE));
  await once(socket, 'message');
  socket.pause();
  await expect.poll(() => health(url), PATIENCE).toMatchObject({ connections: 0, rooms: 0 });
});

test('a move is not confirmed while the store fails, and counts once when the write did land', async () => {
  const store = await openEmbeddedStore(newFolder());
  let failures = 0;
  const write = async (...parts) => {
    const revision = await store.write(...parts);
    if (failures-- > 0) throw new Error('timeout');
    return revision;
  };
  const [a, b] = await seated([await serve({ ...store, write })], QUICK);
  failures = 1;
  a.session.play('c3');
  await b.sees(({ room }) => room.game.moves).toBe('c3');
  await a.sees(() => a.view).toMatchObject({ isConnected: true, move: null });
  expect(a.heard.join()).toContain('unavailable');
});

test('a room as version 1 stored it is played on', async () => {
  const store = await openEmbeddedStore(newFolder());
  const room = JSON.parse(readFileSync('tests/fixtures/room-v1.json', 'utf8'));
  expect(room.holders[0].keys).toEqual([createHash('sha256').update(SECRET).digest('base64url')]);
  await store.write({ ...room, changedAt: Date.now() }, null);
  const phone = await enter(await serve(store), room.open.code, { secret: SECRET });
  await phone.ask('move', { cell: 'a1' });
  expect(phone.game).toMatchObject({
    moves: 'a1 b1 a1',
    players: [{ name: 'Zoë' }, { cat: 'nova' }],
  });
});

test.each([
  ['::ffff:10.0.0.7', undefined, false, '10.0.0.7'],
  ['10.0.0.7', '1.2.3.4', false, '10.0.0.7'],
  ['10.0.0.7', '9.9.9.9, 1.2.3.4', true, '1.2.3.4'],
  ['10.0.0.7', 'nonsense', true, '10.0.0.7'],
  ['2001:db8:0:1::5', undefined, false, '8193:3512:0:1'],
])(
  '%s, forwarded for %s, behind a proxy %s, counts as %s',
  (remoteAddress, forwarded, isBehindProxy, address) => {
    expect(
      addressOf(
        { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } },
        isBehindProxy,
      ),
    ).toBe(address);
  },
);
