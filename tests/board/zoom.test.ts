import { expect, test } from 'vitest';
import { closeUpOn, revealing, WHOLE_BOARD, zoomed } from '../../src/board/zoom';

/** 15×25 at 20 px a cell, in a view that is wider than the board. */
const FIT = { board: { width: 300, height: 500 }, view: { width: 380, height: 500 }, pitch: 20 };

test('what lies between the fingers stays there', () => {
  const between = { x: 40, y: -100 };
  const { scale, x, y } = zoomed(WHOLE_BOARD, FIT, 2, between);
  expect([scale, x + between.x * scale, y + between.y * scale]).toEqual([2, 40, -100]);
});

test('the board can be neither lost from view nor shrunk', () => {
  const origin = { x: 0, y: 0 };
  const close = zoomed(WHOLE_BOARD, FIT, 2, origin);
  expect(zoomed(close, FIT, 1, origin, { x: 9999, y: -9999 })).toEqual({
    scale: 2,
    x: 110,
    y: -250,
  });
  expect(zoomed(close, FIT, 0.01, { x: 50, y: 50 })).toEqual(WHOLE_BOARD);
  expect(zoomed(close, FIT, 99, origin).scale * FIT.pitch).toBe(72);
});

test('a board of roomy cells is not magnified', () => {
  expect(zoomed(WHOLE_BOARD, { ...FIT, pitch: 36 }, 2, { x: 9, y: 9 })).toEqual(WHOLE_BOARD);
});

test('a cell that the keys reach is brought into view, and one in view moves nothing', () => {
  const close = closeUpOn({ x: 0, y: 0 }, FIT);
  expect(revealing({ x: 1, y: 1 }, close, FIT)).toEqual(close);
  const { scale, y } = revealing({ x: 0, y: 12 }, close, FIT);
  expect(y + 12.5 * FIT.pitch * scale).toBeCloseTo(FIT.view.height / 2);
});
