import { expect } from '@playwright/test';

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

  /** A tap that is meant: it waits until it cannot be taken for one meant for the screen before. */
  async touch(locator, { cameUnasked = false } = {}) {
    const { x, y } = await this.centreOf(locator);
    const last = this.lastTouch;
    const again = last && Math.hypot(x - last.x, y - last.y) < 40;
    const interrupted = cameUnasked || (await this.result.count()) > 0;
    const sinceLast = Date.now() - (last?.time ?? 0);
    const wait = Math.max(interrupted ? 550 : 0, again || interrupted ? 950 - sinceLast : 0);
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    await this.page.touchscreen.tap(x, y);
    this.lastTouch = { x, y, time: Date.now() };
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
