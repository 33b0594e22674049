import { expect, test } from 'vitest';
import { popLabel } from '../../src/engine/labels';
import { MotionSystem } from '../../src/engine/motion-system';
import { ParticleSystem } from '../../src/engine/particles';
import { createGameWorld } from '../../src/engine/world';

test.each([true, false])('a word pops up, and stands still if motion is reduced: %s', (calm) => {
  const world = Object.assign(createGameWorld(1), { calm, delta: 0.1 });
  popLabel(world, 'WIDER', { x: 0, y: 100 }, 0xffffff);
  for (const system of [ParticleSystem, MotionSystem]) system(world);
  const [word] = world.particles.all;
  expect([world.Look[word].alpha, world.Position.y[word] === 100]).toEqual([1, calm]);
});
