import { newFolder } from '../new-folder.mjs';
import { startServer } from '../live/command.mjs';
import { kill } from '../live/nats.mjs';
import { expect, test as base } from './fixtures';
import { limitFrames } from './hand-cranked.mjs';
import { Player } from './player';

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  server: async ({}, use) => {
    const data = newFolder();
    const server = await startServer(['--port', 0, '--data', data]);
    server.restart = async (...more) =>
      Object.assign(server, await startServer(['--port', server.port, '--data', data, ...more]));
    await use(server);
    await kill(server.child);
  },

  /** Makes a phone with storage of its own. */
  newPhone: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url = server.url) => {
      const context = await browser.newContext({ reducedMotion: 'reduce' });
      contexts.push(context.on('weberror', (failure) => faults.push(failure.error().stack)));
      await context.addInitScript(limitFrames, 12);
      const phone = new Player(await context.newPage(), url);
      phone.sockets = [];
      phone.page.on('websocket', (socket) => phone.sockets.push(socket.url()));
      await phone.prefers({ speed: 'instant', preset: 'quick', muted: true });
      return phone;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
