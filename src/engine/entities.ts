import { commitRemovals, type EntityId, query } from 'bitecs';
import type { Circle } from './collision';
import type { World } from './world';

export type Entities = ArrayLike<EntityId> & Iterable<EntityId>;

/** Components are a world's own, so they are key enough. */
const knownQueries = new WeakMap<object, Map<object, Entities>>();

/**
 * The live list of entities that have one component, or both of two. bitecs keeps each list up to
 * date, but `query` finds it anew on every call, by a string that it builds and sorts.
 */
export function liveEntities(world: World, first: object, second: object = first): Entities {
  commitRemovals(world);
  const known = knownQueries.get(first)?.get(second);
  if (known) return known;
  const entities = query(world, first === second ? [first] : [first, second]);
  const withFirst = knownQueries.get(first) ?? new Map<object, Entities>();
  knownQueries.set(first, withFirst.set(second, entities));
  return entities;
}

/** A copy of the live list, so that entities may be removed on the way through it. */
export function entitiesWith(world: World, component: object): EntityId[] {
  return [...liveEntities(world, component)];
}

/** The component's data, for each entity that has it. */
export function everyOne<Data>(world: World, component: Data[]): Data[] {
  return entitiesWith(world, component).map((entity) => component[entity]);
}

export function circleOf({ Position }: World, entity: EntityId, radius = 0): Circle {
  return { x: Position.x[entity], y: Position.y[entity], radius };
}
