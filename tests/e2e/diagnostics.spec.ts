import { readFileSync } from 'node:fs';
import { QUICK } from '../games';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';
import { Player } from './player';

const ROUTE = '#/settings/diagnostics';

async function copiedReport(player) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.sees('Last errors');
  await player.press('Copy');
  await player.sees('Copied.');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('COPY gives the version, the GPU, the measured frame rate and the rest', async ({
  page,
  player,
}) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const build = /index-([\w-]+)\.js/.exec(readFileSync('dist/index.html', 'utf8'))[1];
  await page.addInitScript(crankFramesByHand);
  await player.prefers({ quality: 'low' });
  await player.open(ROUTE);
  await player.sees('Frame rate: no frames are running');
  await player.sees('Audio: waiting for a first tap');

  await player.press('Mute');
  await page.evaluate(() => void setInterval(() => window.crank(1 / 37), 100));
  await player.press('Check again');
  await player.sees('Audio: muted');
  expect((await copiedReport(player)).split('\n')).toEqual([
    `Version: Critical Mass ${version}, build ${build}`,
    `Browser: ${await page.evaluate(() => navigator.userAgent)}`,
    'Window: 390×844, pixel ratio 0.5',
    'Installed: no',
    'Offline: not ready',
    expect.stringMatching(/^GPU: ANGLE/),
    'Frame rate: 37 fps on this page',
    'Quality: low (setting: low)',
    'Audio: muted',
    'Database: can be read',
    'localStorage: works',
    'Persisted: no',
    expect.stringMatching(/^Usage: [\d.]+ MB of [\d.]+ MB$/),
    'Last errors: none',
  ]);
});

test('the last errors are listed, with no name or link', async ({ page, site }) => {
  // The usual player fails a test on any error.
  const player = new Player(page, site.url);
  const game = `#/g/${QUICK}/c3?names=Alice,Bob`;
  site.intercept = ({ url }, response) => {
    const script = (code) => response.setHeader('Content-Type', 'text/javascript').end(code);
    if (url === '/rejects.js') return script('Promise.reject(new Error("Alice cannot move"))');
    if (/how-to-play.*\.js/.test(url)) return script('export const HowToPlay = () => null.title');
    return /custom-screen.*\.js/.test(url) && response.writeHead(404).end();
  };
  await player.open(game);
  await player.settled();
  await page.evaluate((link) => {
    for (let old = 0; old < 20; old++) reportError(new TypeError(`cannot open ${link}`));
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.getExtension('WEBGL_lose_context').loseContext();
  }, site.url + game);
  await page.addScriptTag({ url: 'rejects.js' });
  for (const broken of ['#/how-to-play', '#/custom']) {
    await player.open(broken);
    await player.sees('Your games are safe');
    await player.open('#/modes');
    await player.sees('Choose a game');
  }
  await player.open(ROUTE);

  const report = await copiedReport(player);
  expect(report.match(/ s ago, /g)).toHaveLength(8);
  expect(report).toMatch(/Last errors: \n\d+ s ago, file not loaded: .*\(custom-screen-.*\.js\)/);
  expect(report).toMatch(/, caught error: TypeError: .*\(how-to-play-.*\.js:1:\d+\)/);
  expect(report).toContain('unhandled rejection: Error\n');
  expect(report).toContain('WebGL context lost');
  expect(report).toContain('uncaught error: TypeError: cannot open …');
  expect(report).not.toMatch(/Alice|Bob|5x5|#\/|127\.0/);
});

test('what is blocked is called so, and a failed COPY leaves the text selected', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException('blocked', 'SecurityError');
    }
    window.AudioContext = refuse;
    IDBFactory.prototype.open = refuse;
    Storage.prototype.setItem = refuse;
    StorageManager.prototype.persisted = refuse;
    StorageManager.prototype.estimate = () => new Promise(() => {});
    Clipboard.prototype.writeText = async () => refuse();
  });
  await player.open(ROUTE);
  await player.press('Check again');
  await player.sees('Audio: refused by the browser');
  await player.press('Copy');
  await player.sees('Copying failed');
  expect(await page.evaluate(() => String(getSelection()))).toContain(
    'Database: cannot be read\nlocalStorage: blocked or full\nPersisted: unknown\nUsage: unknown',
  );
});
