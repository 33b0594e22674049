import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { QUICK } from '../games';
import { launchOptions } from './chromium.mjs';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

test.use({ serviceWorkers: 'allow' });

test('with the server gone, a whole game against the computer is played by touch', async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.sees('Ready to play offline');
  site.stop();
  await page.reload();
  await player.press('Play', '1 Player');
  await player.playToTheEnd();
  await expect(player.result).toContainText(/wins|Draw/);
  expect(await page.evaluate(() => document.fonts.check('700 1em Orbitron'))).toBe(true);
});

test('Chromium finds it installable', async ({ site }, testInfo) => {
  const context = await chromium.launchPersistentContext(
    testInfo.outputPath('profile'),
    launchOptions(),
  );
  const player = new Player(await context.newPage(), site.url);
  await player.open();
  await player.sees('Ready to play offline');
  const devtools = await context.newCDPSession(player.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { errors, data } = await devtools.send('Page.getAppManifest');
  await context.close();
  expect([...installabilityErrors, ...errors]).toEqual([]);
  expect(JSON.parse(data).icons.map((icon) => icon.purpose)).toContain('maskable');
});

test('an update waits through a game, is offered on the intro, and keeps the game', async ({
  page,
  player,
  site,
}) => {
  await player.open(`#/g/${QUICK}/c3`);
  await player.sees('Ready to play offline');
  site.intercept = (request, response) =>
    request.url === '/sw.js' &&
    response
      .setHeader('Content-Type', 'text/javascript')
      .end(`${readFileSync('dist/sw.js')}\n// 2`);
  await page.evaluate(async () => {
    window.oldPage = true;
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await player.play('a1');
  await expect(player.button('Update')).toHaveCount(0);
  expect(await page.evaluate(() => window.oldPage)).toBe(true);

  await player.press('Home');
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  await player.press('Continue');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3 a1`));
});

/** Serves a second version, whose one new file is answered by `answer`. */
function publishUpdate(site, answer) {
  const worker = readFileSync('dist/sw.js', 'utf8').replace(
    '{url:"',
    '{url:"new.txt",revision:null},$&',
  );
  site.intercept = (request, response) => {
    if (request.url === '/new.txt') answer(response);
    if (request.url === '/sw.js') response.setHeader('Content-Type', 'text/javascript').end(worker);
    return ['/new.txt', '/sw.js'].includes(request.url);
  };
}

test('after a download that failed, the update is offered when the app returns', async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.sees('Ready to play offline');
  publishUpdate(site, (response) => response.writeHead(503).end());
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await expect(player.button('Update')).toHaveCount(0);

  publishUpdate(site, (response) => response.end());
  await player.setHidden(true);
  await player.setHidden(false);
  await expect(player.button('Update')).toBeVisible();
});

test('an update that is downloading or waiting as the page opens is offered', async ({
  page,
  player,
  site,
}) => {
  await player.open();
  await player.sees('Ready to play offline');
  const download = new Promise((resolve) => publishUpdate(site, resolve));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  const response = await download;
  await page.reload();
  await expect(player.button('Play')).toBeVisible();
  response.end();
  await expect(player.button('Update')).toBeVisible();
  await page.reload();
  await expect(player.button('Update')).toBeVisible();
});

test('INSTALL appears when the browser offers it, and asks the browser', async ({
  page,
  player,
}) => {
  await player.open();
  await expect(player.button('Play')).toBeVisible();
  await expect(player.button('Install')).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.press('Install');
  await expect.poll(() => page.evaluate(() => window.prompted)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('INSTALL shows the Add to Home Screen steps', async ({ page, player }) => {
    await player.open();
    await player.press('Install');
    await expect(page.getByRole('listitem')).toContainText(['Share', 'Add to Home Screen', 'Add']);
  });
});

test('a first visit that is cut off claims nothing, and the next one finishes the job', async ({
  page,
  player,
  site,
}) => {
  let requests = 0;
  site.intercept = (request) => ++requests > 1 && request.socket.destroy();
  await player.open();
  await player.sees('go online and reload');

  site.intercept = (request) => request.url.includes('studio') && request.socket.destroy();
  await page.reload();
  await player.press('Play', '2 Players');
  await player.play('c3');
  await player.press('Home');
  await expect(player.button('Continue')).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toHaveCount(0);

  site.intercept = () => false;
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('Ready to play offline').first()).toBeVisible({ timeout: 10_000 });
  }).toPass();
  site.stop();
  await player.press('Continue');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
});

test('a blocked service worker costs only offline play', async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () =>
      Promise.reject(new DOMException('blocked', 'SecurityError'));
  });
  await player.open(`#/g/${QUICK}/a1b1`);
  await player.play('a1');
  await expect(player.result).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toHaveCount(0);
});

test.describe('in an old tab', () => {
  test.use({ serviceWorkers: 'block' });

  test('a chunk that is gone gets a plain message, and no move is lost', async ({
    page,
    player,
    site,
  }) => {
    await player.open(`#/g/${QUICK}/`);
    await player.play('c3');
    site.intercept = (_, response) => response.writeHead(404).end();
    await player.press('Menu', 'Settings');
    await player.sees('Your games are safe');
    site.intercept = () => false;
    await player.press('Reload');
    await player.sees('Chain speed');
    await page.goBack();
    expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
  });
});
