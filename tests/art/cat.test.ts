import { describe, expect, it } from 'vitest';
import { catLayers, MOODS } from '../../src/art/cat';
import { CAT_IDS } from '../../src/core/cats';
import { reach, trace } from './geometry';

const SHUT_MOODS = ['asleep', 'joy'];
const OPEN_MOODS = MOODS.filter((mood) => !SHUT_MOODS.includes(mood));

describe.each(CAT_IDS)('%s', (cat) => {
  it('stays inside its box in every mood', () => {
    for (const mood of MOODS) {
      for (const blinking of [false, true]) {
        const { back, pupils, front } = catLayers(cat, mood, blinking);
        for (const layer of [back, pupils, front]) {
          expect([layer.width, layer.height]).toEqual([200, 200]);
          expect.soft(reach(layer), mood).toBeLessThanOrEqual(100);
        }
      }
    }
  });

  it('has a different face for every mood, even mid-blink', () => {
    for (const blinking of [false, true]) {
      const faces = MOODS.map((mood) => JSON.stringify(catLayers(cat, mood, blinking).front));
      expect(new Set(faces).size).toBe(MOODS.length);
    }
  });

  it('has no pupils or gaze while its eyes are shut', () => {
    for (const mood of MOODS) {
      const { pupils, gaze } = catLayers(cat, mood, !SHUT_MOODS.includes(mood));
      expect(pupils.parts).toEqual([]);
      expect(gaze).toBe(0);
    }
  });

  it('can look around without a pupil leaving the eye', () => {
    for (const mood of OPEN_MOODS) {
      const { back, pupils, gaze } = catLayers(cat, mood, false);
      const whites = trace(back.parts[back.parts.length - 1].d);
      const rightEye = whites.filter(([x]) => x > 0);
      const [eyeX, eyeY] = [0, 1].map(
        (axis) => rightEye.reduce((sum, point) => sum + point[axis], 0) / rightEye.length,
      );
      const radius = Math.max(...rightEye.map(([, y]) => y)) - eyeY;
      const distances = trace(pupils.parts[0].d).map(([x, y]) =>
        Math.hypot(Math.abs(x) - eyeX, y - eyeY),
      );
      expect(gaze, mood).toBeGreaterThan(3);
      // The eye's rim is 2 units thick.
      expect(Math.max(...distances) + gaze, mood).toBeLessThan(radius + 2.5);
    }
  });
});

it('returns the same layers on every call, since the atlas caches by identity', () => {
  expect(catLayers('nova', 'smug', false)).toBe(catLayers('nova', 'smug', false));
  expect(catLayers('nova', 'smug', true)).not.toBe(catLayers('nova', 'smug', false));
  expect(catLayers('nova', 'asleep', true)).toBe(catLayers('nova', 'asleep', false));
});

it('gives each cat its own silhouette', () => {
  const outlines = CAT_IDS.map((cat) => catLayers(cat, 'calm', false).back.parts[0].d);
  expect(new Set(outlines).size).toBe(CAT_IDS.length);
});
