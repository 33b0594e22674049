import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shelves } from '../../src/render/shelves';
import '../arbitraries';

const side = fc.integer({ min: 1, max: 200 });

test('what is given room lies inside the square, and overlaps nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 40 }), (sizes) => {
      const shelves = new Shelves(512);
      const placed = sizes.flatMap(([width, height]) => {
        const corner = shelves.reserve(width, height);
        return corner
          ? [{ x: corner[0], y: corner[1], right: corner[0] + width, bottom: corner[1] + height }]
          : [];
      });
      const overlap = (a, b) =>
        a !== b && a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
      expect(
        placed.filter(
          (a) => Math.max(a.right, a.bottom) > 512 || placed.some((b) => overlap(a, b)),
        ),
      ).toEqual([]);
    }),
  );
});

test('large sprites of different heights share shelves', () => {
  const shelves = new Shelves(2048);
  const corners = Array.from({ length: 16 }, (_, index) => shelves.reserve(500, 300 + 7 * index));
  expect(corners).not.toContain(null);
});
