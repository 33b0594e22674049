// Plays a game offline in Firefox and in WebKit. `npm run test:browsers` runs it under a virtual display.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '../e2e/site.mjs';
import { openFirefox } from './firefox.mjs';
import { openWebKit } from './webkit.mjs';

const SHOTS = '.cache/browsers';
const PATIENCE_MILLISECONDS = 60_000;
/** The app takes a sooner tap for one meant for the screen before. */
const TAP_GUARD_MILLISECONDS = 1000;

async function until(browser, what, expression) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const value = await browser.evaluate(expression);
    if (value) return value;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(100);
  }
}

async function clickOn(browser, what, element) {
  const centre = `(() => {
    const element = ${element};
    if (!element || getComputedStyle(element).visibility === 'hidden') return null;
    element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  })()`;
  await browser.click(...(await until(browser, what, centre)));
}

async function playOffline(name, browser, site) {
  const sees = (text) =>
    until(browser, text, `document.body.textContent.includes(${JSON.stringify(text)})`);
  async function press(label) {
    await sleep(TAP_GUARD_MILLISECONDS);
    await clickOn(
      browser,
      label,
      `[...document.querySelectorAll('button')].find((it) => it.textContent.startsWith('${label}'))`,
    );
  }
  async function shoot(screen) {
    await sleep(600);
    writeFileSync(`${SHOTS}/${name}-${screen}.png`, await browser.screenshot());
  }

  await browser.open(site.url);
  await sees('Ready to play offline');
  site.stop();
  await browser.reload();
  await sees('Ready to play offline');
  await browser.evaluate(
    `(window.faults = [], onerror = (text) => { faults.push(text); }, onunhandledrejection = (it) => { faults.push(String(it.reason)); }, 1)`,
  );
  assert.equal(
    await browser.evaluate(`document.querySelector('.plain') === null`),
    true,
    'WebGL draws',
  );
  await shoot('intro');
  await press('Play');
  await sees('Choose a game');
  await shoot('modes');
  await press('1 Player');

  const status = `document.querySelector('[role=grid][aria-busy=false]')?.dataset.status`;
  const yourTurnOrOver = `['next b', 'won a', 'won b', 'draw ab'].find((it) => it === ${status})`;
  for (let turn = 1; (await until(browser, 'your turn', yourTurnOrOver)) === 'next b'; turn++) {
    await sees(`${turn} / 20`);
    // Each replaces the last, since a game may be over by its third turn.
    if (turn <= 5) await shoot('game');
    await clickOn(
      browser,
      'a legal cell',
      `document.querySelector('[data-owner=""], [data-owner="b"]')`,
    );
  }
  await sees('Play again');
  await shoot('result');
  await press('Review');
  await sees('accuracy');
  await shoot('review');
  await browser.evaluate(`(location.hash = '#/cafe/night-maze')`);
  await press('Start');
  await sees('28 s');
  await shoot('torchlight');
  assert.deepEqual(await browser.evaluate('window.faults'), []);

  await press('Home');
  await sees('One grain');
  await browser.reload();
  await press('Your games');
  await sees('Biscuit v Mochi');
}

mkdirSync(SHOTS, { recursive: true });
const BROWSERS = { firefox: openFirefox, webkit: openWebKit };
let failed = 0;
for (const [name, open] of Object.entries(BROWSERS)) {
  const site = await startSite();
  let browser;
  try {
    browser = await open();
    await playOffline(name, browser, site);
    console.log(`${name} (${browser.version}) played offline; screenshots are in ${SHOTS}`);
  } catch (error) {
    failed++;
    console.error(`${name} failed:`, error);
  } finally {
    site.stop();
    await browser?.close();
  }
}
console.log(`${Object.keys(BROWSERS).length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
