// Plays many live games at once against the built command, on loopback, and prints what they cost.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startServer } from '../live/command.mjs';
import { kill, startNats } from '../live/nats.mjs';
import { newFolder } from '../new-folder.mjs';

const MOVE_MILLISECONDS = 2000;
const RULES = '5x5-p2-t40-edge-spill';
/** Of a game with a few topples in it. Each game plays them all. */
const MOVES = 'a1 e5 a1 e5 b1 d5 b1 d5 a2 e4 a2 e4 c3 c5 c3 c5 b2 d4 b2 d4'.split(' ');
const OPENED_AT_ONCE = 50;
const PATIENCE_MILLISECONDS = 30_000;
const TICKS_PER_SECOND = 100;

/** Each game comes from an address of its own, as it would through a proxy. */
async function connect(url, game, opening) {
  const headers = { 'X-Forwarded-For': `10.0.${game >> 8}.${game & 255}` };
  const socket = new WebSocket(`${url.replace('http', 'ws')}live/socket`, { headers });
  const phone = { socket, onNews: () => {} };
  socket.on('message', (data) => {
    const reply = JSON.parse(data);
    if (reply.type === 'refused') throw new Error(`the server refused: ${reply.reason}`);
    if (reply.type === 'room') phone.onNews((phone.room = reply.room));
  });
  phone.hears = (isIt) =>
    new Promise((resolve) => (phone.onNews = (room) => isIt(room) && resolve()));
  phone.ask = (command) => socket.send(JSON.stringify({ type: 'ask', id: 1, command }));
  await once(socket, 'open');
  socket.send(JSON.stringify({ v: 1, secret: randomUUID(), ...opening }));
  await phone.hears(() => true);
  return phone;
}

async function startGame(url, game) {
  const who = { name: 'A player', cat: 'mochi' };
  const host = await connect(url, game, { type: 'create', rules: RULES, clock: 0, ...who });
  const guest = await connect(url, game, { type: 'enter', code: host.room.code });
  guest.ask({ type: 'join', ...who });
  await host.hears((room) => room.game.players[1]);
  host.ask({ type: 'start' });
  await Promise.all([host, guest].map((phone) => phone.hears((room) => room.game.number === 1)));
  return [host, guest];
}

/** From when each move was due to be sent, until the other phone has it. */
async function delaysOf(phones, firstAt) {
  const delays = [];
  for (const [turn, cell] of MOVES.entries()) {
    const due = firstAt + turn * MOVE_MILLISECONDS;
    await sleep(Math.max(0, due - performance.now()));
    const [mover, other] = turn % 2 ? phones.toReversed() : phones;
    const { step } = mover.room;
    mover.ask({ type: 'move', step, cell });
    await other.hears((room) => room.step > step);
    delays.push(performance.now() - due);
  }
  return delays;
}

/** Linux only. */
function costOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return { seconds: (Number(user) + Number(system)) / TICKS_PER_SECOND, megabytes: peak / 1000 };
}

async function measure(games, store, storeArgs) {
  const { url, child } = await startServer(['--port', 0, '--behind-proxy', ...storeArgs]);
  const running = MOVES.length * MOVE_MILLISECONDS;
  const bound = setTimeout(
    () => child.kill('SIGKILL') && process.exit(1),
    running + 2 * PATIENCE_MILLISECONDS,
  );
  const all = [];
  while (all.length < games) {
    const batch = Array.from({ length: OPENED_AT_ONCE }, (_, more) =>
      startGame(url, all.length + more),
    );
    all.push(...(await Promise.all(batch)));
  }
  const [began, before] = [performance.now(), costOf(child)];
  const played = all.map((phones, game) =>
    delaysOf(phones, began + (game / games) * MOVE_MILLISECONDS),
  );
  const delays = (await Promise.all(played)).flat().sort((a, b) => a - b);
  const { seconds, megabytes } = costOf(child);
  const at = (share) => `${delays[Math.floor(share * delays.length)].toFixed(1)} ms`;
  const core = Math.round((100_000 * (seconds - before.seconds)) / running);
  console.log(
    `${games} games, ${store}: median ${at(0.5)}, 99% within ${at(0.99)}, ${Math.round(megabytes)} MB, ${core}% of a core`,
  );
  for (const { socket } of all.flat()) socket.terminate();
  clearTimeout(bound);
  await kill(child);
}

for (const games of [100, 1000]) {
  await measure(games, 'embedded', ['--data', newFolder()]);
}
const nats = await startNats();
await measure(1000, 'one NATS node', ['--nats', nats.urls[0]]).finally(nats.stop);
