import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom, pick } from '../../src/core/random';
import { recordOf } from '../../src/live/live-match';
import { openMatch } from '../../src/match/match';
import { makeCell } from '../../src/rules/notation';
import { isOver, legalMoves, seatToMove } from '../../src/rules/position';
import { run, withOwnHome } from '../cli/run';
import { newFolder } from '../new-folder.mjs';
import { QUICK } from '../games';
import { startServer } from './command.mjs';
import { kill, startNats } from './nats.mjs';
import { agreed, create, PATIENCE, play, seated } from './phone';

const RULES = '6x9-p3-t60-edge-keep';
const ROOMS = 3;

async function started(args, env) {
  const server = await startServer(args, env);
  onTestFinished(() => kill(server.child));
  return server;
}

/** Sends some moves twice, and some again much later. */
function meddler(random) {
  return (send, { command }) => {
    send();
    if (command?.type === 'move' && random() < 0.3) setTimeout(() => send(), random() ** 3 * 1500);
  };
}

/** Plays at random to the end, now and then out of turn. Resolves to every move list that it was shown. */
async function playOut(phone, random) {
  const shown = new Set();
  phone.session.view.subscribe(({ news }) => shown.add(news.room.game.moves));
  for (;;) {
    const { room, seat } = phone.news;
    const { position } = openMatch(recordOf(room, room.game, seat));
    if (isOver(position)) return [...shown];
    const cell = makeCell(position.rules, pick(random, legalMoves(position)));
    if (seatToMove(position) === seat) phone.session.play(cell);
    else if (random() < 0.05) void phone.ask('move', { cell });
    await sleep(random() * 120);
  }
}

/** Plays games while `sabotage` runs, and resolves to the confirmed moves that were lost. */
async function lostMoves(urls, sabotage) {
  const random = createRandom(1);
  const rooms = [];
  while (rooms.length < ROOMS) rooms.push(await seated(urls, RULES, 0, meddler(random)));
  const played = () => Math.max(...rooms.map(([phone]) => phone.news.room.step));
  const afterAFewMoves = async () => {
    const wanted = played() + 3 + random() * 8;
    await expect.poll(played, PATIENCE).toBeGreaterThan(wanted);
    await sleep(random() * 40);
  };
  const [, ...shown] = await Promise.all([
    sabotage(afterAFewMoves),
    ...rooms.map((phones) => Promise.all(phones.map((phone) => playOut(phone, random)))),
  ]);
  await Promise.all(rooms.map(agreed));
  expect(rooms.map(([{ game }]) => game.moves.split(' ').length)).toEqual(Array(ROOMS).fill(60));
  return rooms.flatMap(([{ game }], room) =>
    shown[room].flat().filter((moves) => !game.moves.startsWith(moves)),
  );
}

test('no confirmed move is lost when the server is killed again and again', async () => {
  const data = newFolder();
  let server = await started(['--port', 0, '--data', data]);
  async function sabotage(afterAFewMoves) {
    for (let kills = 0; kills < 4; kills++) {
      await afterAFewMoves();
      await kill(server.child);
      server = await started(['--port', server.port, '--data', data]);
    }
  }
  expect(await lostMoves([server.url], sabotage)).toEqual([]);
});

test('nor when the leader of a NATS cluster is killed, and then one of two servers', async () => {
  const nats = await startNats(3);
  onTestFinished(nats.stop);
  const servers = [];
  while (servers.length < 2) servers.push(await started(['--port', 0, '--nats', nats.urls.join()]));
  const connection = await connect({ servers: nats.urls });
  const { cluster } = await (
    await jetstreamManager(connection)
  ).streams.info('KV_critical-mass-rooms');
  await connection.close();
  expect(cluster.replicas).toHaveLength(2);
  async function sabotage(afterAFewMoves) {
    await afterAFewMoves();
    await kill(nats.nodes[cluster.leader]);
    await afterAFewMoves();
    await kill(servers[0].child);
  }
  expect(
    await lostMoves(
      servers.map(({ url }) => url),
      sabotage,
    ),
  ).toEqual([]);
});

test('the command’s computer plays, and it shuts down cleanly with its rooms in the usual folder', async () => {
  const env = withOwnHome();
  const first = await started(['--port', 0], env);
  const host = await create(first.url, QUICK);
  await host.ask('computer', { seat: 1, level: 'hard' });
  await host.ask('start');
  await play([host], 'c3');
  await host.sees(({ room }) => room.game.moves).toMatch(/^c3 [a-e]\d$/);

  const second = await started(['--port', 0], env);
  await expect.poll(second.errors).toMatch(/Live play is off: .*another server is using it/);
  expect((await fetch(`${second.url}live/health`)).status).toBe(404);

  host.isOn = false;
  const endings = Promise.all([once(first.child, 'exit'), once(host.socket, 'close')]);
  first.child.kill('SIGTERM');
  expect(await endings).toMatchObject([
    [0, null],
    [1001, expect.anything()],
  ]);
});

test.each([
  [['--data', 'a', '--nats', 'nats://127.0.0.1'], 'use --data or --nats, not both'],
  [['--nats', 'localhost'], '--nats needs an address that starts with nats://'],
  [['--origin', 'cats.example'], '--origin needs an address that starts with https://'],
  [['--data', 'package.json'], 'cannot keep rooms in "package.json"'],
])('serve %j fails with the cause', (args, cause) => {
  expect(run(['serve', '--port', '0', ...args])).toMatchObject({
    status: 1,
    out: '',
    error: expect.stringContaining(cause),
  });
});
