import { lerp, type Point } from '../../core/geometry';
import { liveEntities } from '../../engine/entities';
import type { World } from '../../engine/world';

/** Whatever goes further in one step has jumped, or is a new thing under an old id. */
const LONGEST_STRIDE = 48;

/** Remembers where things were a step ago, so that a frame between two steps can show them on their way. */
export class BetweenSteps {
  private readonly points = new WeakMap<Point, Point>();
  private readonly entities = { x: [] as number[], y: [] as number[] };
  private time = 0;

  constructor(
    private readonly world: World,
    private readonly movers: () => readonly Point[],
  ) {}

  /** To be called before each step. */
  remember(): void {
    const { world, entities } = this;
    const { Position } = world;
    this.time = world.time;
    for (const point of this.allPoints()) this.points.set(point, { x: point.x, y: point.y });
    entities.x = Position.x.slice();
    entities.y = Position.y.slice();
  }

  /** Runs `show` with everything `share` of the way through the last step, and then puts it back. */
  blend(share: number, show: () => void): void {
    const { world, entities } = this;
    const { Position, time } = world;
    const [trueX, trueY] = [Position.x.slice(), Position.y.slice()];
    const points = this.allPoints().map((point) => ({ point, x: point.x, y: point.y }));
    const between = (from: number | undefined, to: number): number =>
      from !== undefined && Math.abs(to - from) < LONGEST_STRIDE ? lerp(from, to, share) : to;

    world.time = lerp(this.time, time, share);
    for (const { point, x, y } of points) {
      point.x = between(this.points.get(point)?.x, x);
      point.y = between(this.points.get(point)?.y, y);
    }
    const live = liveEntities(world, Position);
    for (const entity of live) {
      Position.x[entity] = between(entities.x[entity], trueX[entity]);
      Position.y[entity] = between(entities.y[entity], trueY[entity]);
    }
    try {
      show();
    } finally {
      world.time = time;
      for (const { point, x, y } of points) Object.assign(point, { x, y });
      for (const entity of live) {
        Position.x[entity] = trueX[entity];
        Position.y[entity] = trueY[entity];
      }
    }
  }

  private allPoints(): Point[] {
    return [this.world.camera.scroll, ...this.movers()];
  }
}
