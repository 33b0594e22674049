import { describe, expect, test } from 'vitest';
import { FIELD } from '../../src/cafe/game';
import { optionsFor } from '../../src/cafe/host/options';
import { Session } from '../../src/cafe/host/session';
import { GAME_IDS } from '../../src/cafe/list';
import { Layer } from '../../src/core/draw-list';
import { viewOf } from '../../src/engine/camera';
import { SceneSystem } from '../../src/engine/scene';
import { createGameWorld } from '../../src/engine/world';
import { load } from './every-game';
import { marksOf } from './play';

const WINDOWS = [
  [390, 844],
  [844, 390],
  [2560, 1080],
];

/** The box that the page's styles leave for the field. */
function roomFor({ sideways }, width, height) {
  const way = width > height ? sideways : undefined;
  if (typeof way === 'object') return { x: 0, y: 0, width, height };
  const [across, down] = way ? [FIELD.height, FIELD.width] : [FIELD.width, FIELD.height];
  const zoom = Math.min(width / across, height / down);
  const size = { width: across * zoom, height: down * zoom };
  return { x: (width - size.width) / 2, y: (height - size.height) / 2, ...size };
}

/** A scripted player's run in a window. `frame` gives what was drawn, by its place in the field. */
async function watch(id, width, height) {
  const { game, createBot } = await load(id);
  const bot = createBot(1);
  const state = game.create(1, optionsFor(game, { difficulty: 'easy' }));
  const session = new Session(game, state, () => roomFor(game, width, height));
  const stage = Object.assign(createGameWorld(1), { width, height });
  function frame(seconds) {
    let marks = [];
    stage.delta = seconds;
    SceneSystem(stage, session, () => {
      const { x, y } = state.world.camera.scroll;
      marks = marksOf(state.world).map((it) => ({ ...it, x: it.x - x, y: it.y - y }));
    });
    return marks;
  }
  function play(seconds) {
    for (let step = 0; step < seconds * 60; step++) {
      bot(state, session.input);
      frame(1 / 60);
    }
  }
  session.start();
  while (session.view.get().phase !== 'playing') frame(0.25);
  return { session, world: state.world, frame, play };
}

describe.each(GAME_IDS)('%s', (id) => {
  test('the same touches give the same run in any window', async () => {
    const checks = [];
    for (const [width, height] of WINDOWS) {
      const { session, play } = await watch(id, width, height);
      play(12);
      checks.push(session.check);
    }
    expect(new Set(checks).size).toBe(1);
  });

  test.each(WINDOWS)('its scenery reaches every corner of %i×%i', async (width, height) => {
    const { world, frame, play } = await watch(id, width, height);
    play(2);
    const scenery = frame(0).filter(
      ({ layer, shape }) => layer <= Layer.floor && shape !== 'light',
    );
    const { left, right, top, bottom } = viewOf(world);
    const { scroll } = world.camera;
    const corners = [left + 12, right - 12].flatMap((x) =>
      [top + 12, bottom - 12].map((y) => ({ x: x - scroll.x, y: y - scroll.y })),
    );
    const covers = (mark, { x, y }) => {
      const [cosine, sine] = [Math.cos(mark.angle), Math.sin(mark.angle)];
      const [across, down] = [x - mark.x, y - mark.y];
      return (
        Math.abs(across * cosine + down * sine) <= mark.width / 2 &&
        Math.abs(down * cosine - across * sine) <= mark.height / 2
      );
    };
    expect(corners.filter((corner) => !scenery.some((mark) => covers(mark, corner)))).toEqual([]);
  });

  test('at 120 Hz, what moves is drawn in a new place in every frame', async () => {
    const { frame, play } = await watch(id, 390, 844);
    const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    const moves = [];
    for (let sample = 0; sample < 60; sample++) {
      play(0.2);
      const [first, second, third] = [0, 1 / 120, 1 / 120].map((seconds) => frame(seconds));
      if (first.length !== second.length || first.length !== third.length) continue;
      first.forEach((mark, index) => {
        const stride = gap(mark, third[index]);
        if (stride < 1 || stride > 30) return;
        const halves = [gap(mark, second[index]), gap(second[index], third[index])];
        moves.push(Math.min(...halves) > stride / 5);
      });
    }
    expect(moves.length).toBeGreaterThan(20);
    expect(moves.filter(Boolean).length / moves.length).toBeGreaterThan(0.9);
  });
});
