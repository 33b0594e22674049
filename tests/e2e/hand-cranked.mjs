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
  let lastId = 0;
  let waiting = new Map();
  // All in one task, as in a real frame: a canvas can be read only in the task that drew it.
  function frame() {
    const due = waiting;
    const now = performance.now();
    waiting = new Map();
    for (const callback of due.values()) callback(now);
  }
  window.requestAnimationFrame = (callback) => {
    if (waiting.size === 0) setTimeout(frame, 1000 / rate);
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}
