import { describe, expect, test } from 'vitest';
import { edgeAhead, signPlace } from '../../src/cafe/wide-view';
import { aimCamera, viewOf } from '../../src/engine/camera';
import { everyOne } from '../../src/engine/entities';
import { load } from './every-game';

const COURSES = { 'the-martian': ['Obstacle', 'Resource'], webster: ['Anchor', 'Wall', 'Fly'] };

async function playIn(id, width, height) {
  const { game, scripted } = await load(id);
  const run = scripted(1, 'easy');
  const world = Object.assign(run.state.world, { width, height, calm: true });
  aimCamera(world, { x: 0, y: 0, width, height }, game.sideways);
  return run;
}

describe.each(Object.keys(COURSES))('%s in a wide window', (id) => {
  test('nothing is laid or cleared away in view, even at 32:9', async () => {
    const run = await playIn(id, 3840, 1080);
    const { state } = run;
    const { world } = state;
    const course = () => COURSES[id].flatMap((name) => everyOne(world, state[name]));
    const changes = [];
    for (let before = course(); run.steps < 1200;) {
      run.step();
      const now = course();
      const { left, right } = viewOf(world);
      const player = state.rover ?? state.spider;
      const laid = now.filter((it) => !before.includes(it));
      // What goes within the player's reach has been gathered.
      const cleared = before.filter((it) => !now.includes(it) && Math.abs(it.x - player.x) > 50);
      changes.push(...[...laid, ...cleared].map(({ x }) => x > left && x < right));
      before = now;
    }
    expect(changes.length).toBeGreaterThan(30);
    expect(changes).not.toContain(true);
  });

  test('a sideways phone sees far ahead, with signs in its middle and under the gauges', async () => {
    const { world } = (await playIn(id, 844, 390)).state;
    const { frame, zoom, scroll } = world.camera;
    const { x, y } = signPlace(world, 0);
    expect(edgeAhead(world) - scroll.x).toBeGreaterThan(900);
    expect(frame.x + x * zoom).toBeCloseTo(844 / 2);
    expect(frame.y + y * zoom).toBeGreaterThan(56);
  });
});
