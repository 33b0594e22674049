import { Layer } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';
import { everyOne } from '../../../engine/entities';
import { attach, setVector, spawnVisible } from '../../../engine/world';
import { HOLE } from './garden-drawings';
import type { Garden, Hole } from './state';
import { TARGET_HEIGHT } from './tuning';

export function holesOf(garden: Garden): Hole[] {
  return everyOne(garden.world, garden.Hole);
}

export function targetOf(hole: Point): Point {
  return { x: hole.x, y: hole.y - TARGET_HEIGHT };
}

/** Null once the lawn is full. */
export function digHole(garden: Garden, age: number): Hole | null {
  const { world } = garden;
  const plot = garden.plots.at(holesOf(garden).length);
  if (!plot) return null;
  const hole = { ...plot, age, emptySeconds: 0 };
  const entity = spawnVisible(world, { drawing: HOLE, layer: Layer.floor });
  setVector(world.Position, entity, plot.x, plot.y);
  attach(world, entity, garden.Hole, hole);
  return hole;
}
