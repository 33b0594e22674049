import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../new-folder.mjs';
import { QUICK } from '../games';
import { kill } from '../live/nats.mjs';
import { expect, positionAfter } from './fixtures';
import { test } from './live-fixtures';
import { Player } from './player';
import { resign } from './scripted-rival';
import { startSite } from './site.mjs';

const shows = (phones, text) =>
  Promise.all(phones.map((phone) => expect.poll(() => phone.position()).toBe(positionAfter(text))));
/** Contrast is left out, since axe cannot see through the canvas. */
async function expectAccessible({ page }) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const rules = { 'color-contrast': { enabled: false } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    preload: false,
    rules,
  });
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
}
const codeOf = (phone) => phone.page.locator('.room-code').textContent();

async function joinAs(phone, name) {
  await phone.page.getByLabel('Your name').fill(name);
  await phone.press('Join');
  await phone.sees('You are in');
}

/** A started Quick game. */
async function duel(newPhone) {
  const [host, guest] = [await newPhone(), await newPhone()];
  await host.open('#/live');
  await host.press('Create');
  await host.sees('Empty seat');
  await guest.page.goto(host.page.url());
  await joinAs(guest, 'Bo');
  await host.press('Start');
  return [host, guest];
}

test('three phones meet by code and link, play, take a move back, and keep the game', async ({
  newPhone,
}) => {
  const RULES = '5x5-p3-t30-edge-spill';
  const phones = [await newPhone(), await newPhone(), await newPhone()];
  const [ana, bo, cy] = phones;
  await ana.open();
  await ana.press('Play');
  expect(ana.sockets).toEqual([]);
  await ana.press('Play live', 'More Seats');
  await ana.page.getByLabel('Your name').fill('Ana');
  await expectAccessible(ana);
  await ana.press('Create');
  await expect(ana.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(ana.button('Start')).toBeDisabled();

  await bo.open('#/live');
  await bo.page.getByLabel('Room code').fill((await codeOf(ana)).toLowerCase());
  await bo.press('Go$');
  await bo.sees('Quick, 3 cats');
  await joinAs(bo, '<i>Bo');
  await cy.page.goto(ana.page.url());
  await joinAs(cy, 'Cy');
  await ana.sees('<i>Bo');
  await expectAccessible(ana);
  await ana.press('Start');

  await ana.play('a1');
  await bo.sees('<i>Bo’s turn');
  await bo.play('e5');
  await expect(bo.button('Take back')).toBeEnabled();
  await bo.press('Take back');
  for (const phone of [ana, cy]) {
    await phone.sees('asks to take their last move back');
    await phone.press('Yes');
  }
  await shows(phones, `${RULES} a1`);
  await bo.play('b1');
  await cy.sees('Cy’s turn');
  await cy.press('Faces', 'Smug');
  await expect(ana.page.getByText('Cy: Smug')).toBeAttached();
  await expectAccessible(ana);
  await cy.play('a2');
  await shows(phones, `${RULES} a1 b1 a2`);
  await ana.play('a1');

  for (const phone of phones) {
    await phone.sees('Ana wins');
    await expect(phone.button('Play again')).toBeEnabled();
  }
  await Promise.all(phones.map((phone) => phone.press('Play again')));
  await bo.sees('<i>Bo’s turn');

  await cy.press('Home', 'Your games');
  await cy.sees(/^Waiting · Move 1/);
  await cy.touch(cy.page.getByRole('radio', { name: 'Finished' }));
  await cy.press('Ana, <i>Bo, Cy');
  await cy.sees('Key moments');
});

test('a takeback or a draw can be asked for only once the server has the move', async ({
  newPhone,
}) => {
  const [host, guest] = await duel(newPhone);
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  await host.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (text) => {
      if (text.includes('"move"')) await delivery;
      server.send(text);
    });
  });
  await host.page.reload();
  await host.sees('Mochi’s turn');
  await host.play('c3');
  await shows([host], `${QUICK} c3`);
  await expect(host.button('Take back')).toBeDisabled();
  await host.press('Menu');
  await expect(host.button('Offer a draw')).toBeDisabled();
  deliver();
  await expect(host.button('Offer a draw')).toBeEnabled();
  await host.press('Close');
  await expect(host.button('Take back')).toBeEnabled();
  await host.press('Take back');
  await guest.sees('asks to take their last move back');
});

test('a dead server and a reload lose no move, and the intro says whose turn it is', async ({
  newPhone,
  server,
}) => {
  const [host, guest] = await duel(newPhone);
  await host.sees('Mochi’s turn');
  await guest.press('Home');
  await expect(guest.button('Continue')).toHaveText(/Waiting$/);
  await host.page.getByRole('img', { name: 'not connected' }).waitFor();

  await kill(server.child);
  await expect(guest.button('Continue')).toContainText('Waiting when last seen');
  await host.play('c3');
  await host.sees('Your move will be sent');
  await host.press('Home', 'Continue');
  await host.sees('the board as last seen');
  await host.sees('Your move will be sent');
  await shows([host], `${QUICK} c3`);
  await host.page.close();
  await server.restart();
  const back = new Player(await host.page.context().newPage(), server.url);
  await back.open();
  await expect(guest.button('Continue')).toHaveText(/Your move$/);
  await guest.press('Continue');
  await back.press('Continue');
  await guest.play('a1');
  await shows([back, guest], `${QUICK} c3 a1`);

  await kill(server.child);
  await back.press('Home', 'Continue');
  await back.sees('the board as last seen');
  await back.play('e5');
  await shows([back], `${QUICK} c3 a1`);
  await server.restart('--data', newFolder());
  await guest.sees('No room has this code');
  await guest.press('Play by link');
  await guest.sees(/Bo.*Biscuit/);
  await shows([guest], `${QUICK} c3 a1`);
});

test('a latecomer watches, a seat moves to another device, and the computer stands in', async ({
  newPhone,
}) => {
  const [host, guest] = await duel(newPhone);
  const other = await newPhone();
  await host.play('c3');
  await other.page.goto(host.page.url());
  await other.sees('You are watching');
  await other.play('a1');
  await shows([other], `${QUICK} c3`);

  await guest.press('Menu', 'Move my seat');
  const pass = await codeOf(guest);
  await guest.page.close();
  await host.sees('Bo is not connected');
  await host.press('Menu', 'Seats', 'Let the computer play', 'Close');
  await host.sees('Mochi’s turn');

  await other.open('#/live');
  await other.page.getByLabel('Room code').fill(pass);
  await other.press('Go$', 'Take my seat');
  await expect(other.page).toHaveURL(/#\/live\/[A-Z]{6}$/);
  await expect(other.button('Take back')).toBeVisible();
  await resign(other);
  await host.sees('Bo resigned');
});

test('a static host says that it has no live play, and offers a link', async ({ player }) => {
  await player.open('#/live/KPTRWZ');
  await player.sees('This copy of the game has no live server');
  await player.press('Play by link', 'Start');
  await player.sees('You are Mochi');
});

test('a build that names a server may reach that one, once the server allows its site', async ({
  newPhone,
  server,
}) => {
  const folder = join(newFolder(), 'site');
  const env = { ...process.env, LIVE_SERVER: server.url };
  execFileSync(
    'npx',
    ['vite', 'build', '--logLevel', 'warn', '--emptyOutDir', '--outDir', folder],
    { env },
  );
  const site = await startSite(folder);
  const phone = await newPhone(site.url);
  await phone.open('#/live');
  await expect(phone.page.locator('meta[http-equiv]')).toHaveAttribute(
    'content',
    new RegExp(`connect-src 'self' ws://127.0.0.1:${server.port}/live/socket;`),
  );
  await phone.press('Create');
  await phone.sees('does not take players from this site');
  await kill(server.child);
  await server.restart('--origin', site.url);
  await phone.press('Create');
  await phone.sees('Empty seat');
  site.stop();
});
