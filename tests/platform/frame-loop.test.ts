import { afterEach, expect, test, vi } from 'vitest';
import { startFrameLoop } from '../../src/platform/frame-loop';

afterEach(() => {
  vi.unstubAllGlobals();
});

/** A loop on a screen of `hertz`. `run` lets seconds pass, and returns the frames that they brought. */
function startLoop(hertz, motion) {
  let [now, waiting, frames] = [0, null, []];
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    waiting = callback;
    return 1;
  });
  const { wake, giveWay } = startFrameLoop((seconds, measured) => {
    frames.push({ seconds, measured });
    return motion;
  });
  function run(seconds) {
    frames = [];
    for (let beat = 0; beat < seconds * hertz; beat++) {
      const due = waiting;
      waiting = null;
      now += 1000 / hertz;
      due?.(now);
    }
    return frames;
  }
  return { run, wake, giveWay };
}

test.each([30, 60, 90, 120])(
  'at %i Hz a scene at rest takes 30 frames a second, then none',
  (hertz) => {
    const { run } = startLoop(hertz, 'ambient');
    expect(run(2)).toHaveLength(2 * hertz);
    run(2);
    const resting = run(10);
    expect(resting).toHaveLength(300);
    expect(resting.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(10);
    expect(resting.some(({ measured }) => measured)).toBe(false);
    run(12);
    expect(run(1)).toEqual([]);
  },
);

test('a touch ends the rest at the next beat, and the gap before it is not taken for slowness', () => {
  const { run, wake } = startLoop(60, 'ambient');
  run(5);
  wake();
  const frames = run(1);
  expect(frames).toHaveLength(60);
  expect(frames.findIndex(({ measured }) => measured)).toBe(1);
});

test('something under way never rests', () => {
  expect(startLoop(60, 'busy').run(40)).toHaveLength(2400);
});

test('giving way leaves out one frame and none of its time, even in a still scene', () => {
  const moving = startLoop(60, 'busy');
  moving.run(1);
  moving.giveWay();
  const frames = moving.run(1);
  expect(frames).toHaveLength(59);
  expect(frames[0].seconds).toBeCloseTo(2 / 60);

  const still = startLoop(60, 'still');
  still.run(1);
  still.giveWay();
  expect(still.run(1)).toHaveLength(1);
});
