import { addEntity, removeEntity } from 'bitecs';
import type { Point } from '../../../core/geometry';
import { entitiesWith } from '../../../engine/entities';
import { attach } from '../../../engine/world';
import type { Hazard } from './hazards';
import { planStretch } from './planner';
import type { Martian } from './state';
import { COURSE } from './tuning';

export function spawnHazard({ world, Obstacle }: Martian, hazard: Hazard): void {
  attach(world, addEntity(world), Obstacle, { ...hazard, closest: Infinity });
}

export function spawnLine(state: Martian, crystals: readonly Point[], fish: Point | null): void {
  const { world, Resource } = state;
  const places = fish ? [...crystals, fish] : crystals;
  const line = { left: places.length, taken: 0, missed: false, redeemed: false };
  for (const at of places)
    attach(world, addEntity(world), Resource, {
      ...at,
      kind: at === fish ? 'fish' : 'crystal',
      line,
    });
}

/** Lays the course well ahead of the field, and clears it away behind. */
export function CourseSystem(state: Martian): void {
  const { world, rover, planner, lessons, Obstacle } = state;
  while (planner.scout.x < rover.x + COURSE.plannedAhead) {
    const { move, hazards, crystals, fish } = planStretch(planner);
    for (const hazard of hazards) spawnHazard(state, hazard);
    spawnLine(state, crystals, fish);
    if (!lessons.has(move)) lessons.set(move, crystals[0]);
  }
  for (const entity of entitiesWith(world, Obstacle))
    if (Obstacle[entity].x < rover.x - COURSE.keptBehind) removeEntity(world, entity);
}
