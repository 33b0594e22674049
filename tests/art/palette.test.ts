import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  clampRgb,
  wcagContrast,
  type Rgb,
} from 'culori';
import { expect, it } from 'vitest';
import { CAT_COLORS } from '../../src/art/palette';
import { CAT_IDS, type CatId } from '../../src/core/cats';

const PANEL = '#17103a';
const difference = differenceCiede2000();

function rgbOf(cat: CatId): Rgb {
  const [r, g, b] = [16, 8, 0].map((shift) => ((CAT_COLORS[cat] >> shift) & 0xff) / 0xff);
  return { mode: 'rgb', r, g, b };
}

it.each(CAT_IDS)('%s is readable as text on a panel', (cat) => {
  expect(wcagContrast(rgbOf(cat), PANEL)).toBeGreaterThanOrEqual(4.5);
});

it.each([
  ['full colour vision', 23, filterDeficiencyProt(0)],
  ['protanopia', 15, filterDeficiencyProt(1)],
  ['deuteranopia', 13, filterDeficiencyDeuter(1)],
  ['tritanopia', 14, filterDeficiencyTrit(1)],
])('with %s any two cats differ by a CIEDE2000 of %d', (_, least, simulate) => {
  const seen = (cat: CatId): Rgb => clampRgb(simulate(rgbOf(cat)));
  for (const [index, cat] of CAT_IDS.entries()) {
    for (const other of CAT_IDS.slice(index + 1)) {
      expect(difference(seen(cat), seen(other)), `${cat}, ${other}`).toBeGreaterThan(least);
    }
  }
});
