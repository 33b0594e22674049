import { expect, test } from 'vitest';
import { bounceBetween, bounceOff, fly, keepSteep, speedOf } from '../../src/engine/ball';
import { circlesTouch, circleTouchesRect } from '../../src/engine/collision';

test('circles touch circles and the corners of boxes', () => {
  const ball = { x: 0, y: 0, radius: 5 };
  expect([8, 8.1].map((x) => circlesTouch(ball, { x, y: 0, radius: 3 }))).toEqual([true, false]);
  expect([3, 3.1].map((x) => circleTouchesRect(ball, { x, y: 4, width: 9, height: 9 }))).toEqual([
    true,
    false,
  ]);
});

test.each([300, 3000, 300_000])('a ball at %d units a second bounces off a hair', (speed) => {
  const ball = { x: 0, y: -10, radius: 6, velocity: { x: 0, y: speed } };
  fly(ball, 1 / 30, () => bounceOff(ball, { x: 0, y: 0, width: 50, radius: 0.1 }));
  expect([ball.y < 0, ball.velocity.y]).toEqual([true, -speed]);
});

test('a wall turns only a ball that is on its way out', () => {
  const leaving = { x: 2, y: 0, radius: 5, velocity: { x: -1, y: 0 } };
  expect([bounceBetween(leaving, 'x', 0, 100), leaving.x]).toEqual([true, 5]);
  leaving.x = 2;
  expect([bounceBetween(leaving, 'x', 0, 100), leaving.velocity.x]).toEqual([false, 1]);
});

test('a flat course is steepened at the same speed', () => {
  const ball = { x: 0, y: 0, radius: 5, velocity: { x: -100, y: 0 } };
  keepSteep(ball, Math.PI / 3);
  expect([speedOf(ball), ball.velocity.y]).toEqual([expect.closeTo(100), expect.closeTo(50)]);
});
