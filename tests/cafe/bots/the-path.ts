import { query } from 'bitecs';
import {
  centreAt,
  COLUMNS,
  indexAt,
  roomAt,
  SOLID,
  topOf,
} from '../../../src/cafe/games/the-path/rules/tiles';
import { KINDS, NATURES, SPIKES } from '../../../src/cafe/games/the-path/rules/tuning';
import { distance } from '../../../src/core/geometry';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = true;

function hit(hands, name) {
  hands.press(name);
  hands.release(name);
}

const STILL = { x: 0, y: 0 };
/** A line of the usual length, at about 210 words a minute. */
const SECONDS_A_LINE = 4.9;
const REACTION_STEPS = 8;

const towards = (from, to) => {
  const gap = distance(from, to) || 1;
  return { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap };
};

/** The next tile on the way to the nearest of `goals`, which alone may be solid. */
function nextTile({ tiles, hero }, goals, shunned = () => false) {
  if (goals.size === 0) return undefined;
  const start = indexAt(hero.x, hero.y);
  const firstSteps = new Map([[start, start]]);
  for (const [tile, first] of firstSteps) {
    if (goals.has(tile)) return first;
    const blocked = tiles[tile] !== 'G' && SOLID.includes(tiles[tile] ?? '#');
    if (tile !== start && (blocked || shunned(tile))) continue;
    for (const next of [tile - COLUMNS, tile - 1, tile + 1, tile + COLUMNS])
      if (!firstSteps.has(next)) firstSteps.set(next, tile === start ? next : first);
  }
  return undefined;
}

function wantedTiles(state, prey) {
  const first = indexAt(0, topOf(state.room));
  const wanted = new Set(prey.map(({ x, y }) => indexAt(x, y)));
  for (let index = first; index < first + 15 * COLUMNS; index++)
    if ('$CK'.includes(state.tiles[index])) wanted.add(index);
  for (const entity of query(state.world, [state.Loot])) {
    const { x, y } = state.Loot[entity];
    if (roomAt(y) === state.room) wanted.add(indexAt(x, y));
  }
  return wanted;
}

/** Where to lean, and whether to swing. */
function crawl(state, victims) {
  const { hero, tiles } = state;
  const here = state.creatures.filter((it) => it.health > 0 && roomAt(it.y) === state.room);
  const prey = here.filter(({ kind }) => victims.includes(kind));
  const spared = here.filter(({ kind }) => !victims.includes(kind));
  const close = prey.find((it) => distance(it, hero) < 52);
  if (close) return { way: towards(hero, close), swings: true };

  const inTheWay = (index) =>
    spared.some((it) => NATURES[it.kind].touch && distance(it, centreAt(index)) < 30);
  const onward = new Set([indexAt(180, topOf(state.room) - 20), tiles.indexOf('F')]);
  const wanted = wantedTiles(state, prey);
  const next =
    nextTile(state, wanted, inTheWay) ?? nextTile(state, wanted) ?? nextTile(state, onward);
  const spikesComing = state.clock % SPIKES.cycle > SPIKES.stirAt;
  const waits = tiles[next] === '^' && tiles[indexAt(hero.x, hero.y)] !== '^' && spikesComing;
  return { way: waits ? STILL : towards(hero, centreAt(next)) };
}

/** Searches each room for treasure, kills its `victims` and nobody else, and reads every line. */
export function createBot(seed, { victims = KINDS } = {}) {
  const random = createRandom(seed);
  let steps = 0;
  let room = -1;
  let looksUntil = 0;

  return (state, hands) => {
    if (steps++ % REACTION_STEPS !== 0) return;
    const { walk } = state;
    if (walk) {
      const line = walk.line !== null;
      hands.lean(line ? STILL : { x: 0, y: -1 });
      if (line && walk.waited > SECONDS_A_LINE) hit(hands, 'act');
      return;
    }
    if (state.room > room) looksUntil = steps + between(random, 40, 90);
    room = Math.max(room, state.room);
    const { way, swings } = steps < looksUntil ? { way: STILL } : crawl(state, victims);
    hands.lean({ x: way.x + between(random, -0.1, 0.1), y: way.y + between(random, -0.1, 0.1) });
    if (swings && state.hero.sinceSwing > 0.3) hit(hands, 'act');
  };
}
