import { describe, expect, test } from 'vitest';
import { Effects } from '../../src/audio/effects';
import { readTune } from '../../src/audio/score';
import { BOOKS } from '../../src/cafe/place/books';
import { Room } from '../../src/cafe/place/room';
import { ROOM_LAYOUTS, ROOM_SPOTS, STREET_LAYOUTS, STREET_SPOTS } from '../../src/cafe/place/spots';
import { Street } from '../../src/cafe/place/street';
import { RECORDS } from '../../src/cafe/place/tunes';
import { CAT_IDS } from '../../src/core/cats';
import { SceneSystem } from '../../src/engine/scene';
import { createGameWorld } from '../../src/engine/world';
import './words';

const measure = () => ({ x: 0, y: 0, width: 360, height: 600 });

/** Runs a place for a while, and returns the names of the sounds that it asked for. */
function run(place, seconds, { calm = false, hertz = 60 } = {}) {
  const stage = Object.assign(createGameWorld(1), { delta: 1 / hertz, calm });
  for (let frame = 0; frame < seconds * hertz; frame++) SceneSystem(stage, place);
  return place.world.cues.splice(0).map(({ name }) => name);
}

const picture = ({ world: { drawList } }) =>
  drawList.marks.slice(0, drawList.count).map((mark) => ({ ...mark, drawing: null }));

describe.each([
  ...Object.entries(STREET_LAYOUTS).map(([shape, layout]) => [
    `${shape} street`,
    Street,
    layout,
    STREET_SPOTS,
    'comet',
  ]),
  ...Object.entries(ROOM_LAYOUTS).map(([shape, layout]) => [
    `${shape} room`,
    Room,
    layout,
    ROOM_SPOTS,
    'nova',
  ]),
])('the %s', (_, Place, layout, fixedSpots, cat) => {
  const create = () => new Place(measure, layout);
  const spots = [...Object.values(fixedSpots), ...layout.cabinets];

  test('has spots on its stage that fit a finger and never overlap', () => {
    const { stage } = layout;
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    for (const spot of spots) {
      expect(Math.min(spot.width, spot.height)).toBeGreaterThanOrEqual(60);
      expect(Math.min(spot.x - stage.x, spot.y - stage.y)).toBeGreaterThanOrEqual(0);
      expect(spot.x + spot.width).toBeLessThanOrEqual(stage.x + stage.width);
      expect(spot.y + spot.height).toBeLessThanOrEqual(stage.y + stage.height);
      expect(spots.filter((other) => overlap(spot, other))).toEqual([spot]);
    }
  });

  test('purrs when its cat is petted, and then comes to rest', () => {
    const place = create();
    place.pet(cat);
    expect(run(place, 0.5)).toEqual(['purr']);
    expect(place.world.moving).toBe(true);
    run(place, 3);
    expect(place.world.moving).toBe(false);
    expect(place.world.drawList.count).toBeLessThan(400);
  });

  test('stands still under reduced motion, and still lights things up', () => {
    const place = create();
    run(place, 0.1, { calm: true });
    const before = picture(place);
    run(place, 1, { calm: true });
    expect(picture(place)).toEqual(before);
    place.light(spots[0]);
    run(place, 0.1, { calm: true });
    expect(picture(place).slice(before.length)).toMatchObject([{ shape: 'light' }]);
  });
});

test('the door rings once, however often it is pushed', () => {
  const street = new Street(measure, STREET_LAYOUTS.upright);
  street.openDoor();
  street.openDoor();
  expect(run(street, 1)).toEqual(['door']);
  expect(street.world.moving).toBe(false);
});

test.each([30, 120])('a coffee is brewed once and then served, at %i Hz', (hertz) => {
  const room = new Room(measure, ROOM_LAYOUTS.upright);
  room.placeOrder('coffee');
  expect(run(room, 2, { hertz })).toEqual(['brew']);
  room.placeOrder('coffee');
  expect(run(room, 1, { hertz })).toEqual(['pickup']);
  expect(room.order.get()).toEqual({ treat: 'coffee', served: true });
});

test('the jukebox has three playable records', () => {
  const tunes = Object.values(RECORDS);
  expect(new Set(tunes.map(({ tempo }) => tempo)).size).toBeGreaterThanOrEqual(3);
  for (const loop of tunes.flatMap(readTune)) expect(loop.notes.length).toBeGreaterThan(0);
});

test('a second ring of the door is dropped while the first one sounds', () => {
  const effects = new Effects();
  expect(effects.notesFor({ name: 'door' }, 0, 60)).not.toEqual([]);
  expect(effects.notesFor({ name: 'door' }, 0.7, 60)).toEqual([]);
});

test('every cat has a page in a book', () => {
  expect(BOOKS.flatMap(({ pages }) => pages.flatMap(({ cat }) => cat ?? []))).toEqual(CAT_IDS);
});
