import { lerp } from '../../../core/geometry';
import { between, createRandom, pick, scatter, scramble } from '../../../core/random';
import { type Landform, regionAt, REGIONS } from './regions';

/** The ground is straight between points this far apart, both to drive on and to draw. */
export const SEGMENT = 15;
const SEGMENTS_PER_PLOT = 30;
const PLOT = SEGMENT * SEGMENTS_PER_PLOT;
const PLOTS_KEPT = 8;
const LEVELS = { high: 405, low: 500 } as const;
const LEAST_RELIEF = 0.7;
const ROUGHNESS = 2;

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
    const landform = pick(random, REGIONS[regionAt(index * PLOT)].landforms);
    const relief = between(random, LEAST_RELIEF, 1);
    const [from, to] = [key, key + 1].map((edge) => lerp(LEVELS.high, LEVELS.low, scatter(edge)));
    for (let point = 0; point <= SEGMENTS_PER_PLOT; point++) {
      const share = point / SEGMENTS_PER_PLOT;
      const grit = point % SEGMENTS_PER_PLOT ? random() * ROUGHNESS : 0;
      points[point] = lerp(from, to, share) - heightOf(landform, share) * relief - grit;
    }
  }
}
