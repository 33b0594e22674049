/** Run before the page loads: frames then come only from `window.crank(seconds)`, on a made-up clock. */
export function crankFramesByHand() {
  let now = 0;
  let lastId = 0;
  let waiting = new Map();
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.crank = (seconds) => {
    const due = waiting;
    waiting = new Map();
    now += seconds * 1000;
    for (const callback of due.values()) callback(now);
  };
}

/** Run before the page loads: frames then come at most `rate` times a second, as on a slow phone. */
export function limitFrames(rate) {
  window.requestAnimationFrame = (callback) =>
    setTimeout(() => callback(performance.now()), 1000 / rate);
  window.cancelAnimationFrame = (id) => clearTimeout(id);
}
