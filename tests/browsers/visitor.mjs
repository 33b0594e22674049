import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const SHOTS = '.cache/browsers';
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

/** Does in Firefox or WebKit what a player can. */
export function visitorOf(name, browser) {
  const waitFor = (what, expression) => until(browser, `${what} in ${name}`, expression);
  const clickOnFirst = (selector) =>
    clickOn(browser, selector, `document.querySelector('${selector}')`);
  return {
    ...browser,
    waitFor,
    sees: (text) => waitFor(text, `document.body.textContent.includes(${JSON.stringify(text)})`),
    async press(label) {
      await sleep(TAP_GUARD_MILLISECONDS);
      const buttons = `[...document.querySelectorAll('button')]`;
      await clickOn(
        browser,
        label,
        `${buttons}.find((it) => it.textContent.startsWith('${label}'))`,
      );
    },
    async play(cell) {
      await sleep(TAP_GUARD_MILLISECONDS);
      await clickOnFirst(`[aria-busy=false] [data-cell=${cell}]`);
    },
    playAnyCellOf: (seat) => clickOnFirst(`[data-owner=""], [data-owner="${seat}"]`),
    /** Waits until a cell is a seat's, and the board has settled. */
    seesOwned: (cell, seat) =>
      waitFor(
        `${cell} to be ${seat}`,
        `!!document.querySelector('[aria-busy=false] [data-cell=${cell}][data-owner=${seat}]')`,
      ),
    async shoot(screen) {
      await sleep(600);
      writeFileSync(`${SHOTS}/${name}-${screen}.png`, await browser.screenshot());
    },
    /** Until the page loads again. */
    watchFaults: () =>
      browser.evaluate(
        `(window.faults = [], onerror = (text) => { faults.push(text); }, onunhandledrejection = (it) => { faults.push(String(it.reason)); }, 1)`,
      ),
    expectNoFaults: async () => assert.deepEqual(await browser.evaluate('window.faults'), []),
  };
}
