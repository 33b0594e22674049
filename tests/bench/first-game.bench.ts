import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '../e2e/fixtures';
import { report } from './measure';
import { traceTasks } from './trace';

const LONGEST_TASK = 16;
const YOUR_CELL = '[aria-busy=false][data-status="next b"] :is([data-owner=""], [data-owner="b"])';

/** Not by Playwright's locators, whose script would count among the page's tasks. */
async function tapIfShown(page, selector, words = '') {
  const centre = await page.evaluate(
    ([query, start]) => {
      const shown = [...document.querySelectorAll(query)];
      const box = shown.find((it) => it.textContent.startsWith(start))?.getBoundingClientRect();
      performance.mark('looked');
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [selector, words],
  );
  if (centre) await page.touchscreen.tap(...centre);
  await sleep(1200);
  return Boolean(centre);
}

async function playFirstGame(page) {
  for (const words of ['Play', '1 Player']) while (!(await tapIfShown(page, 'button', words)));
  while (await page.evaluate(() => !document.querySelector('[role=dialog]'))) {
    await tapIfShown(page, YOUR_CELL);
  }
}

test('the longest task of a first game', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        performance.mark('audio wanted');
        super();
        performance.mark('audio made');
      }
    };
  });
  await player.open();
  await sleep(2000);
  const times = (await traceTasks(page, () => playFirstGame(page))).map(({ cpu, marks }) =>
    'audio made' in marks ? cpu - marks['audio made'] + marks['audio wanted'] : cpu,
  );
  const over = times.filter((time) => time > LONGEST_TASK).length;
  report(
    'longest task from the first tap to the result',
    `${Math.max(...times).toFixed(0)} ms of CPU; ${over} of ${times.length} tasks are over`,
    `${LONGEST_TASK} ms`,
    over === 0,
  );
});
