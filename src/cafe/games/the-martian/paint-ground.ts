import { type Color, mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { lerp } from '../../../core/geometry';
import { scatter } from '../../../core/random';
import { paintLine, paintSprite, tint } from '../../../engine/brush';
import { FIELD } from '../../game';
import { BLEED, eachTile } from '../../scenery';
import { INK } from './drawings';
import { colorAt, legAt } from './regions';
import { FLAG, FOSSILS } from './scenery-drawings';
import type { Martian } from './state';
import { SEGMENT } from './terrain';
import { COURSE } from './tuning';

const BOTTOM = FIELD.height + BLEED;
const CRUST = 18;
const FOSSIL_SPACING = 130;

const EARTH = createLook({ layer: Layer.floor });
const SEAM = createLook({ layer: Layer.floor, corner: 1e4 });

/** A line that follows the surface `depth` below it, and flattens out by `sink` of the way down. */
interface Seam {
  readonly stride: number;
  readonly depth: number;
  readonly sink: number;
  readonly width: number;
  /** How much of the rim's light it loses. */
  readonly shade: number;
}

const SEAMS: readonly Seam[] = [
  { stride: 4, depth: 30, sink: 0.5, width: 16, shade: 0.86 },
  { stride: 2, depth: 26, sink: 0.12, width: 1.5, shade: 0.62 },
  { stride: 1, depth: CRUST / 2, sink: 0, width: CRUST, shade: 0.66 },
  { stride: 1, depth: 1, sink: 0, width: 3, shade: 0 },
];

export function paintGround(state: Martian, list: DrawList): void {
  const { world, terrain, rover } = state;
  const rim = colorAt(rover.x, 'rim');
  const earth = mixColors(colorAt(rover.x, 'haze'), INK, 0.9);

  const border = legAt(rover.x + FIELD.width) * COURSE.region;
  tint(paintSprite(list, FLAG, border, terrain.groundAt(border) - 32, Layer.floor), rim);

  eachTile(world, SEGMENT, 1, (_, x) => {
    const top = terrain.groundAt(x) + CRUST / 2;
    list.add(EARTH, x, (top + BOTTOM) / 2, SEGMENT + 2, BOTTOM - top).color = earth;
  });
  for (const seam of SEAMS) paintSeam(state, list, seam, mixColors(rim, earth, seam.shade));

  eachTile(world, FOSSIL_SPACING, 1, (index, x) => {
    const y = lerp(terrain.groundAt(x) + 50, BOTTOM, scatter(index) * 0.8);
    const fossil = FOSSILS[Math.floor(scatter(index * 7) * FOSSILS.length)];
    tint(paintSprite(list, fossil, x, y, Layer.floor), rim, 0.4).angle = scatter(-index) - 0.5;
  });
}

function paintSeam({ world, terrain }: Martian, list: DrawList, seam: Seam, color: Color): void {
  const { stride, depth, sink, width } = seam;
  const half = (SEGMENT * stride) / 2;
  const levelAt = (x: number): number => lerp(terrain.groundAt(x) + depth, BOTTOM, sink);
  eachTile(world, 2 * half, 1, (_, x) => {
    const from = { x: x - half, y: levelAt(x - half) };
    const mark = paintLine(list, SEAM, from, { x: x + half, y: levelAt(x + half) }, width);
    mark.height += width;
    mark.color = color;
  });
}
