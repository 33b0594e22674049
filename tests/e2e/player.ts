import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';

const PAUSE_THAT_ENDS_A_RUN = 1000;

/** Runs in the page. The guard stops a void press before it reaches any later listener. */
function watchNextPress() {
  const first = { capture: true, once: true };
  let heard = false;
  addEventListener('pointerdown', () => (heard = true), first);
  window.pressWasHeard = new Promise((resolve) => {
    addEventListener('pointerup', () => resolve(heard), first);
    addEventListener('pointercancel', () => resolve(heard), first);
  });
}

/** Does what a player can: looks at the page, and touches it. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.grid = page.getByRole('grid');
    this.plainPicture = page.locator('.board-view > svg');
    this.result = page.getByRole('dialog');
  }

  open(route = '') {
    return this.page.goto(this.url + route);
  }

  /** Settings for every page that opens from now on. */
  prefers(settings) {
    return this.page.addInitScript(
      (text) => localStorage.setItem('critical-mass:settings', text),
      JSON.stringify({ version: 1, ...settings }),
    );
  }

  /** Keeps the page's latest audio context as `window.audio`. */
  watchAudio() {
    return this.page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
  }

  button(name) {
    return this.page.getByRole('button', {
      name: typeof name === 'string' ? new RegExp(`^${name}`, 'i') : name,
    });
  }

  async press(...names) {
    for (const name of names) await this.touch(this.button(name));
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  async centreOf(locator) {
    await expect(locator).toBeVisible();
    return locator.evaluate(async (element) => {
      await Promise.allSettled(
        element
          .closest('[role=dialog]')
          ?.getAnimations()
          .map((it) => it.finished) ?? [],
      );
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /**
   * A tap that is meant. A test is quicker than a finger, so the tap guard may take it for one meant
   * for the screen before: it is then made once more, after a pause, and must count.
   */
  async touch(locator) {
    if (await this.tapIsHeard(locator)) return;
    await sleep(PAUSE_THAT_ENDS_A_RUN);
    expect(await this.tapIsHeard(locator), 'a tap after a pause is heard').toBe(true);
  }

  async tapIsHeard(locator) {
    const { x, y } = await this.centreOf(locator);
    await this.page.evaluate(watchNextPress);
    await this.page.touchscreen.tap(x, y);
    // Only a tap that was heard can have replaced the page.
    return this.page.evaluate(() => window.pressWasHeard ?? true).catch(() => true);
  }

  /** Stops the clock by which taps are judged, so that no test depends on how fast it runs. */
  stopTapClock() {
    return this.page.evaluate(() => {
      window.tapTime = performance.now() + 10_000;
      performance.now = () => window.tapTime;
    });
  }

  /** Needs `stopTapClock`. */
  async tapAfter(milliseconds, { x, y }) {
    await this.page.evaluate((more) => (window.tapTime += more), milliseconds);
    await this.page.touchscreen.tap(x, y);
  }

  /** Raw touches, for what a tap cannot say: `fingers` are all the points that are down. */
  async fingers(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  settled() {
    return expect(this.grid).toHaveAttribute('aria-busy', 'false');
  }

  async play(...cells) {
    for (const name of cells) {
      await this.settled();
      await this.touch(this.cell(name));
    }
    await this.settled();
  }

  /** Plays the first legal cell each turn until the game ends. */
  async playToTheEnd() {
    for (;;) {
      await this.settled();
      const [kind, seat] = (await this.grid.getAttribute('data-status')).split(' ');
      if (kind !== 'next') return;
      await this.touch(this.page.locator(`[data-owner=""], [data-owner="${seat}"]`).first());
    }
  }

  /** The grid's mirror, in the notation of `critical-mass replay`. */
  async position() {
    await this.settled();
    return this.grid.evaluate((grid) => {
      const [cols, height] = grid.dataset.rules.split(/[x-]/).map(Number);
      const place = (col, row) => {
        const name = `${String.fromCharCode(97 + col)}${row + 1}`;
        const dataset = grid.querySelector(`[data-cell="${name}"]`)?.dataset;
        if (!dataset) return 'x';
        return dataset.owner ? dataset.grains + dataset.owner : '.';
      };
      const rows = Array.from({ length: height }, (_, row) =>
        Array.from({ length: cols }, (__, col) => place(col, row)).join(','),
      );
      return `${rows.join('/')} ${grid.dataset.status}`;
    });
  }

  sees(text) {
    return expect(this.page.getByText(text).first()).toBeVisible();
  }

  /** Hides or shows the page, as switching apps does. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}
