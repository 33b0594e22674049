// Plays in Firefox and in WebKit. `npm run test:browsers` runs it under a virtual display.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { newFolder } from '../new-folder.mjs';
import { startSite } from '../e2e/site.mjs';
import { startServer } from '../live/command.mjs';
import { kill } from '../live/nats.mjs';
import { openFirefox } from './firefox.mjs';
import { SHOTS, visitorOf } from './visitor.mjs';
import { openWebKit } from './webkit.mjs';

async function playOffline(visitor, site) {
  const { sees, press, shoot } = visitor;
  await visitor.open(site.url);
  await sees('Ready to play offline');
  site.stop();
  await visitor.reload();
  await sees('Ready to play offline');
  await visitor.watchFaults();
  assert.ok(await visitor.evaluate(`document.querySelector('.plain') === null`), 'WebGL draws');
  await shoot('intro');
  await press('Play');
  await sees('Choose a game');
  await shoot('modes');
  await press('1 Player');

  const status = `document.querySelector('[role=grid][aria-busy=false]')?.dataset.status`;
  const yourTurnOrOver = `['next b', 'won a', 'won b', 'draw ab'].find((it) => it === ${status})`;
  for (let turn = 1; (await visitor.waitFor('your turn', yourTurnOrOver)) === 'next b'; turn++) {
    await sees(`${turn} / 20`);
    // Each replaces the last, since a game may be over by its third turn.
    if (turn <= 5) await shoot('game');
    await visitor.playAnyCellOf('b');
  }
  await sees('Play again');
  await shoot('result');
  await press('Review');
  await sees('accuracy');
  await shoot('review');
  await visitor.evaluate(`(location.hash = '#/cafe/night-maze')`);
  await press('Start');
  await sees('28 s');
  await shoot('torchlight');
  await visitor.expectNoFaults();

  await press('Home');
  await sees('One grain');
  await visitor.reload();
  await press('Your games');
  await sees('Biscuit v Mochi');
}

async function playHexagonsInArabic(visitor, site) {
  await visitor.open(site.url);
  const settings = JSON.stringify({ version: 1, language: 'ar' });
  await visitor.evaluate(`(localStorage.setItem('critical-mass:settings', '${settings}'), 1)`);
  await visitor.reload();
  await visitor.waitFor('Arabic', `document.dir === 'rtl' && !!document.querySelector('h1')`);
  await visitor.watchFaults();
  await visitor.shoot('arabic');
  await visitor.evaluate(`(location.hash = '#/g/5x6-p2-t0-edge-keep-hex/a1b1c4d5')`);
  // The corner has two neighbours, so its second grain topples it.
  await visitor.play('a1');
  await visitor.seesOwned('b1', 'a');
  await visitor.shoot('hexagons');
  await visitor.expectNoFaults();
}

async function playLive(host, guest) {
  const server = await startServer(['--port', 0, '--data', newFolder()]);
  try {
    await host.open(`${server.url}#/live`);
    await host.press('Create');
    await host.sees('Empty seat');
    await host.shoot('lobby');
    await guest.open(await host.evaluate('location.href'));
    await guest.press('Join');
    await guest.sees('You are in');
    await host.press('Start');
    await host.play('a1');
    await guest.seesOwned('a1', 'a');
    await guest.play('e5');
    await host.seesOwned('e5', 'b');
    await Promise.all([host.shoot('live'), guest.shoot('live')]);
  } finally {
    await kill(server.child);
  }
}

const tally = { passed: 0, failed: 0 };

async function check(title, visit) {
  const site = await startSite();
  try {
    await visit(site);
    tally.passed++;
    console.log(`passed: ${title}`);
  } catch (error) {
    tally.failed++;
    console.error(`failed: ${title}`, error);
  } finally {
    site.stop();
  }
}

mkdirSync(SHOTS, { recursive: true });
const visitors = [];
try {
  for (const [name, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
    const visitor = visitorOf(name, await open());
    visitors.push(visitor);
    await check(`${visitor.version} plays offline`, (site) => playOffline(visitor, site));
    await check(`${visitor.version} plays hexagons in Arabic`, (site) =>
      playHexagonsInArabic(visitor, site),
    );
  }
  await check('Firefox and WebKit play each other live', () => playLive(...visitors));
} finally {
  for (const visitor of visitors) await visitor.close();
}
console.log(`${tally.passed} passed, ${tally.failed} failed; screenshots are in ${SHOTS}`);
process.exitCode = tally.failed > 0 ? 1 : 0;
