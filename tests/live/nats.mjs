import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { newFolder } from '../new-folder.mjs';

const START_MILLISECONDS = 60_000;

export function findNats() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const places = [process.env.NATS_SERVER_PATH, ...folders.map((it) => join(it, 'nats-server'))];
  return places.find((place) => place && existsSync(place));
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Resolves once the process has written something that matches, and rejects if it ends or falls silent. */
export function heard(child, stream, pattern) {
  let text = '';
  return new Promise((resolve, reject) => {
    stream.on('data', (data) => pattern.test((text += data)) && resolve(text));
    setTimeout(
      () => reject(new Error(`it never said ${pattern}: ${text}`)),
      START_MILLISECONDS,
    ).unref();
    child.once('exit', () => reject(new Error(`it ended without ${pattern}: ${text}`)));
  });
}

export async function kill(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** Waits until a stream can be kept on every node. Logs cannot tell: a late node names no leader. */
async function formed(urls) {
  const deadline = Date.now() + START_MILLISECONDS;
  for (const url of urls) {
    const connection = await connect({ servers: url });
    const { streams } = await jetstreamManager(connection, { checkAPI: false, timeout: 1000 });
    const probe = () => streams.add({ name: 'probe', num_replicas: urls.length });
    try {
      while (!(await probe().catch(() => null))) {
        if (Date.now() > deadline) throw new Error('the NATS cluster did not form');
        await sleep(200);
      }
    } finally {
      await connection.close();
    }
  }
}

/** One server, or a cluster whose nodes are named by their index, on loopback. */
export async function startNats(size = 1, attempts = 3) {
  const ports = await freePorts(2 * size);
  const urls = ports.map((port) => `nats://127.0.0.1:${port}`);
  const folder = newFolder();
  const nodes = urls.slice(0, size).map((_, node) => {
    const own = [
      '-js',
      '-a',
      '127.0.0.1',
      '-p',
      ports[node],
      '-sd',
      join(folder, `${node}`),
      '-n',
      node,
    ];
    const cluster = [
      '--cluster_name',
      'test',
      '--cluster',
      urls[size + node],
      '--routes',
      urls.slice(size).join(),
    ];
    return spawn(findNats(), [...own, ...(size > 1 ? cluster : [])].map(String));
  });
  async function stop() {
    await Promise.all(nodes.map(kill));
  }
  try {
    await Promise.all(nodes.map((node) => heard(node, node.stderr, /Server is ready/)));
    if (size > 1) await formed(urls.slice(0, size));
  } catch (error) {
    await stop();
    // A port that was free a moment ago may have gone to another test.
    if (attempts > 1) return startNats(size, attempts - 1);
    throw error;
  }
  return { urls: urls.slice(0, size), nodes, stop };
}
