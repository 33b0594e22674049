import { lerp } from '../../../../core/geometry';
import { between, createRandom, pick, scatter, scramble } from '../../../../core/random';
import { COURSE } from './tuning';

/** The ground is straight between points this far apart, both to drive on and to draw. */
export const SEGMENT = 15;
const SEGMENTS_PER_PLOT = 30;
const PLOT = SEGMENT * SEGMENTS_PER_PLOT;
const PLOTS_KEPT = 8;
const LEVELS = { high: 405, low: 500 } as const;
const LEAST_RELIEF = 0.7;
const ROUGHNESS = 2;

/** Heights at even intervals across a plot of land. */
type Landform = readonly number[];

const HILL: Landform = [0, 4, 18, 42, 66, 76, 66, 42, 18, 4, 0];
const SWELLS: Landform = [0, 10, 30, 22, -6, -20, -2, 26, 32, 12, 0];
const CRATER: Landform = [0, 8, 28, 10, -28, -42, -28, 8, 28, 8, 0];
const RAMP: Landform = [0, 6, 24, 48, 72, 24, -12, -22, -14, -4, 0];
const MESA: Landform = [0, 10, 40, 68, 74, 72, 74, 58, 22, 4, 0];
const VALLEY: Landform = [0, -4, -20, -42, -54, -50, -34, -14, 2, 4, 0];
const RIPPLES: Landform = [0, 14, 2, 20, 6, 24, 6, 18, 0, 10, 0];

/** For each region. After the last, they come round again. */
const LANDFORMS: readonly (readonly Landform[])[] = [
  [SWELLS, HILL, VALLEY],
  [CRATER, CRATER, SWELLS, HILL],
  [RAMP, RAMP, RIPPLES, SWELLS],
  [MESA, HILL, VALLEY, RAMP],
  [RIPPLES, VALLEY, MESA, CRATER],
];

/** How many borders lie before a place. */
export function legAt(x: number): number {
  return Math.max(0, Math.floor(x / COURSE.region));
}

export function regionAt(x: number): number {
  return legAt(x) % LANDFORMS.length;
}

/** A smooth curve through a landform's heights (Catmull-Rom), `share` of the way across it. */
function heightOf(landform: Landform, share: number): number {
  const along = share * (landform.length - 1);
  const knot = Math.floor(along);
  const part = along - knot;
  const from = landform[knot];
  const to = landform[knot + 1] ?? 0;
  const leaving = (to - (landform[knot - 1] ?? to)) / 2;
  const arriving = ((landform[knot + 2] ?? from) - from) / 2;
  const bulge = lerp(leaving - (to - from), to - from - arriving, part);
  return lerp(from, to, part) + part * (1 - part) * bulge;
}

/** Endless ground, which follows from the seed alone. Only the plots last asked for are kept. */
export class Terrain {
  private readonly plots = Array.from({ length: PLOTS_KEPT }, () => ({
    index: NaN,
    points: new Float64Array(SEGMENTS_PER_PLOT + 1),
  }));

  constructor(private readonly seed: number) {}

  /** The y of the surface. */
  groundAt(x: number): number {
    const index = Math.floor(x / PLOT);
    const plot = this.plots[index & (PLOTS_KEPT - 1)];
    if (plot.index !== index) this.survey(index, plot.points);
    plot.index = index;
    const along = (x - index * PLOT) / SEGMENT;
    const point = Math.min(Math.floor(along), SEGMENTS_PER_PLOT - 1);
    return plot.points[point] + (plot.points[point + 1] - plot.points[point]) * (along - point);
  }

  private survey(index: number, points: Float64Array): void {
    const key = scramble(this.seed) + index;
    const random = createRandom(key);
    const landform = pick(random, LANDFORMS[regionAt(index * PLOT)]);
    const relief = between(random, LEAST_RELIEF, 1);
    const [from, to] = [key, key + 1].map((edge) => lerp(LEVELS.high, LEVELS.low, scatter(edge)));
    for (let point = 0; point <= SEGMENTS_PER_PLOT; point++) {
      const share = point / SEGMENTS_PER_PLOT;
      const grit = point % SEGMENTS_PER_PLOT ? random() * ROUGHNESS : 0;
      points[point] = lerp(from, to, share) - heightOf(landform, share) * relief - grit;
    }
  }
}
