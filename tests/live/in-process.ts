import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { legalMoves } from '../../src/rules/position';
import { LiveServer } from '../../src/server/live/live-server';

/** A live server on a free port, which lasts as long as the test. Its computer plays the last legal cell. */
export async function serve(store, options = {}) {
  const think = (position) => Promise.resolve(legalMoves(position).at(-1));
  const live = new LiveServer({ store, think, ...options });
  const server = createServer((request, response) => live.answer(request, response));
  server.on('upgrade', (...parts) => live.upgrade(...parts));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    await live.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}
