import { beforeEach, expect, test, vi } from 'vitest';
import { DrawList } from '../../src/core/draw-list';
import { message } from '../../src/core/message';
import { centreInView, paintLabel, paintNumber, popLabel } from '../../src/engine/labels';
import { MotionSystem } from '../../src/engine/motion-system';
import { ParticleSystem } from '../../src/engine/particles';
import { setTypesetter, TEXT_PADDING } from '../../src/engine/typesetter';
import { createGameWorld } from '../../src/engine/world';

const WORD = message('keepItUp.effects.sheep');

/** Every line is then `width` wide, at a height of 28. */
function typeset(width) {
  const typesetter = { say: vi.fn(() => 'WIDER'), measure: vi.fn(() => width - TEXT_PADDING) };
  setTypesetter(typesetter);
  return typesetter;
}

const paint = (height, room) => paintLabel(new DrawList(), WORD, 0, 0, height, room);

beforeEach(() => void typeset(100));

test.each([true, false])('a word pops up, and stands still if motion is reduced: %s', (calm) => {
  const world = Object.assign(createGameWorld(1), { calm, delta: 0.1 });
  popLabel(world, WORD, { x: 0, y: 100 }, 0xffffff);
  for (const system of [ParticleSystem, MotionSystem]) system(world);
  const [word] = world.particles.all;
  expect([world.Look[word].alpha, world.Position.y[word] === 100]).toEqual([1, calm]);
});

test('a label has its measured width, and shrinks to its plate or the field', () => {
  expect(paint(56)).toMatchObject({ width: 200, height: 56 });
  expect(paint(56, 50)).toMatchObject({ width: 50, height: 14 });
  typeset(720);
  expect(paint(28)).toMatchObject({ width: 360, height: 14 });
});

test('an unchanged label is worded and measured once, and again for a new font', () => {
  const { say, measure } = typeset(100);
  const drawings = new Set([20, 28, 28].map((height) => paint(height).drawing));
  expect([drawings.size, say.mock.calls.length, measure.mock.calls.length]).toEqual([1, 1, 1]);
  typeset(130);
  expect(paint(28).width).toBe(130);
});

test('a label moves in from the sides of a scrolled field by half its width', () => {
  const world = createGameWorld(1);
  world.camera.scroll.x = 1000;
  const places = [1000, 1200, 1360].map((x) => centreInView(world, WORD, x, 28));
  expect(places).toEqual([1050, 1200, 1310]);
});

test('the digits of a figure stand as far apart as the font needs', () => {
  const [narrow, wide] = [20, 30].map((width) => {
    typeset(width);
    const list = new DrawList();
    paintNumber(list, 42, { x: 0, y: 0 }, 28, 0xffffff);
    return list.marks[1].x - list.marks[0].x;
  });
  expect(wide - narrow).toBe(10);
});
