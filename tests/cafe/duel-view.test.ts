import { describe, expect, test } from 'vitest';
import { paintUpright } from '../../src/cafe/duel-view';
import { FIELD } from '../../src/cafe/game';
import { loadGame } from '../../src/cafe/list';
import { soundAt } from '../../src/cafe/sound-at';
import { createLook } from '../../src/core/draw-list';
import { aimCamera, fieldPointAt, viewOf } from '../../src/engine/camera';
import { createGameWorld } from '../../src/engine/world';
import { lettering } from './lettering';
import { startRun } from './play';

/** Small windows, in which lettering is at its largest against the field. */
const UPRIGHT = { width: 320, height: 568, room: { x: 40, y: 120, width: 240, height: 400 } };
const TURNED = { width: 568, height: 320, room: { x: 94, y: 30, width: 400, height: 240 } };

function showIn(world, { width, height, room }) {
  aimCamera(Object.assign(world, { width, height }), room, 'turn');
  return world;
}

function boxOf({ x, y, width, height, angle }) {
  // A line's top and bottom are empty, and may overlap.
  const [across, down] =
    Math.abs(Math.sin(angle)) > 0.5 ? [height * 0.7, width] : [width, height * 0.7];
  return { left: x - across / 2, right: x + across / 2, top: y - down / 2, bottom: y + down / 2 };
}

const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** Each game at a moment with much to read. */
const MOMENTS = {
  pong(run) {
    const { play } = run.state;
    Object.assign(play, { phase: 'cheer', wait: 0 }).players[0].score = 9;
    run.step(30);
  },
  'icey-impact'(run) {
    Object.assign(run.state.play, { phase: 'splash', seconds: 9 }).scores[0].coins = 2;
    run.step(30);
  },
  'night-maze': (run) => run.step(30),
};

describe.each(Object.keys(MOMENTS))('%s', (id) => {
  test.each([
    ['near', 'upright', UPRIGHT, [0]],
    ['far', 'turned', TURNED, [-90]],
    ['abreast', 'upright', UPRIGHT, [0]],
    ['abreast', 'turned', TURNED, [-90]],
    ['both', 'upright', UPRIGHT, [0, 180]],
    ['both', 'turned', TURNED, [0, 180]],
  ])(
    'seated %s and %s, its words face their readers and keep apart',
    async (seating, _, window, turns) => {
      const run = startRun(await loadGame(id), 1, { seating });
      MOMENTS[id](run);
      // The window is turned only now, as it may be in a pause.
      showIn(run.state.world, window);
      const labels = lettering(run);
      expect(new Set(labels.map(({ angle }) => (angle * 180) / Math.PI))).toEqual(new Set(turns));
      const clashes = labels.filter((one) =>
        labels.some((other) => one !== other && overlap(boxOf(one), boxOf(other))),
      );
      expect(clashes.map(({ text }) => text)).toEqual([]);
    },
  );
});

test.each([UPRIGHT, TURNED])(
  'upright scenery keeps its place in a window $width wide',
  (window) => {
    const world = showIn(createGameWorld(1), window);
    const zoom = world.camera.zoom;
    paintUpright(world, (stage) => {
      const { left, bottom } = viewOf(stage);
      stage.drawList.add(createLook(), left + 12 + 30 / zoom, bottom - 12, 1);
    });
    const { x, y } = fieldPointAt(world, { x: 30, y: window.height });
    expect(world.drawList.marks[0]).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
  },
);

test('in a turned field, a sound at Mochi’s end comes from the left', () => {
  const world = showIn(createGameWorld(1), TURNED);
  soundAt(world, 'bonk', { x: FIELD.width, y: FIELD.height });
  expect(world.cues[0].pan).toBe(-1);
});
