import { type EntityId, query } from 'bitecs';
import type { Circle } from './collision';
import type { World } from './world';

/** A copy of a query's live list, so that entities may be removed on the way through it. */
export function entitiesWith(world: World, component: object): EntityId[] {
  return Array.from(query(world, [component]));
}

/** The component's data, for each entity that has it. */
export function everyOne<Data>(world: World, component: Data[]): Data[] {
  return Array.from(query(world, [component]), (entity) => component[entity]);
}

export function circleOf({ Position }: World, entity: EntityId, radius = 0): Circle {
  return { x: Position.x[entity], y: Position.y[entity], radius };
}
