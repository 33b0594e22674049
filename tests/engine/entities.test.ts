import { removeComponent, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { liveEntities } from '../../src/engine/entities';
import { createGameWorld, spawnMoving, spawnVisible } from '../../src/engine/world';

test('a query that is asked again sees what has come and gone, in its own world alone', () => {
  const [world, other] = [createGameWorld(1), createGameWorld(2)];
  const lists = (within) => [
    [...liveEntities(within, within.Position)],
    [...liveEntities(within, within.Position, within.Velocity)],
  ];
  expect(lists(world)).toEqual([[], []]);

  const still = spawnVisible(world, {});
  const moving = spawnMoving(world, {}, { x: 0, y: 0 }, { x: 1, y: 0 });
  expect(lists(world)).toEqual([[still, moving], [moving]]);
  expect(lists(other)).toEqual([[], []]);

  removeEntity(world, still);
  removeComponent(world, moving, world.Velocity);
  expect(lists(world)).toEqual([[moving], []]);
});
