import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SpriteCache } from '../../src/render/sprite-cache';
import '../arbitraries';

const newDrawing = () => ({ width: 1, height: 1, parts: [] });

test('faces that come and go take each other’s room, and leave the backdrop alone', () => {
  const cache = new SpriteCache(2048);
  const backdrop = newDrawing();
  const home = cache.reserve(backdrop, 6, 772, 772);
  for (let frame = 0; frame < 500; frame++) {
    cache.beginFrame();
    expect(cache.find(backdrop, 6)).toBe(home);
    expect(cache.reserve(newDrawing(), 4, 260, 260)).not.toBeNull();
  }
});

test('the sprite unused for longest makes way, and its other sizes stay', () => {
  const cache = new SpriteCache(256);
  const [old, recent, fresh] = [newDrawing(), newDrawing(), newDrawing()];
  const oldSlot = cache.reserve(old, 3, 120, 200);
  cache.reserve(recent, 3, 120, 200);
  const smallSlot = cache.reserve(old, 0, 16, 16);
  for (let frame = 0; frame < 9; frame++) {
    cache.beginFrame();
    if (frame === 4) cache.find(recent, 3);
  }
  expect(cache.reserve(fresh, 3, 120, 200)).toBe(oldSlot);
  expect([cache.find(old, 3), cache.find(old, 0)]).toEqual([undefined, smallSlot]);
});

test('a sprite is found only where it was last painted, and none in use is painted over', () => {
  const side = fc.integer({ min: 20, max: 120 });
  const frames = fc.array(fc.array(fc.nat(29), { maxLength: 4 }), { minLength: 40 });
  const sizes = fc.array(fc.tuple(side, side), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(sizes, frames, (sizeOf, wanted) => {
      const cache = new SpriteCache(256);
      const drawings = sizeOf.map(newDrawing);
      const painted = new Map();
      for (const indices of wanted) {
        cache.beginFrame();
        const drawn = indices.flatMap((index) => {
          const found = cache.find(drawings[index], 0);
          const slot = found ?? cache.reserve(drawings[index], 0, ...sizeOf[index]);
          if (slot && !found) painted.set(slot, index);
          return slot ? [{ slot, index }] : [];
        });
        for (const { slot, index } of drawn) {
          expect(painted.get(slot)).toBe(index);
          expect(slot.width >= sizeOf[index][0] && slot.height >= sizeOf[index][1]).toBe(true);
        }
      }
    }),
  );
});
