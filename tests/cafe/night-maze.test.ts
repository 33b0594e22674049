import { describe, expect, test } from 'vitest';
import { rivalOf, SIDES } from '../../src/cafe/duel';
import { FAR, NEAR } from '../../src/cafe/game';
import game from '../../src/cafe/games/night-maze/game';
import { createComputer } from '../../src/cafe/games/night-maze/rules/computer';
import * as grid from '../../src/cafe/games/night-maze/rules/maze';
import { wallsOf } from '../../src/cafe/games/night-maze/rules/walls';
import { createRunner, steer } from '../../src/cafe/games/night-maze/rules/runner';
import { sensesOf } from '../../src/cafe/games/night-maze/rules/sight';
import { CLOCK } from '../../src/cafe/games/night-maze/rules/tuning';
import { createRandom } from '../../src/core/random';
import { createBot } from './bots/night-maze';
import { lettering } from './lettering';
import { startRun } from './play';
import { playRound, seeds, share, startRound } from './maze-rounds';

const { beside, cellAt, CELLS, GATES, leads, pointOf, PREY_STARTS, setLink, STRIDES } = grid;
const { createMaze, INNER_EDGES, WAYS } = grid;
const [RIGHT, DOWN, LEFT, UP] = WAYS;
const STILL = { x: 0, y: 0 };
const idle = () => STILL;

/** The route from `start` to each cell that it can reach, found without the game's own search. */
function routesFrom(start, paths) {
  const routes = new Map([[start, [start]]]);
  for (const [cell, route] of routes)
    for (const way of WAYS)
      if (leads(paths, cell, way) && !routes.has(beside(cell, way)))
        routes.set(beside(cell, way), [...route, beside(cell, way)]);
  return routes;
}
function put(round, side, cell) {
  Object.assign(round.runners[side], createRunner(cell));
}

describe('over 1,000 seeds', () => {
  const mazes = seeds(1000).map((seed) => {
    const prey = SIDES[seed % 2];
    const maze = createMaze(createRandom(seed), prey);
    return { ...maze, prey, routes: routesFrom(GATES[prey], maze.paths) };
  });

  test('every maze is a spanning tree, and no two are alike', () => {
    for (const { paths, routes } of mazes) {
      expect(routes.size).toBe(CELLS.length);
      expect(CELLS.flatMap((cell) => grid.waysOut(paths, cell)).length).toBe(2 * CELLS.length - 2);
    }
    expect(new Set(mazes.map(({ paths }) => paths.join())).size).toBe(mazes.length);
  });

  test("the exit is nearer the prey, by a path that does not pass the hunter's start", () => {
    for (const { routes, prey, hunterStart } of mazes) {
      const escape = routes.get(PREY_STARTS[prey]);
      expect(escape.length).toBeLessThan(routes.get(hunterStart).length);
      expect(escape.includes(hunterStart)).toBe(false);
    }
  });

  test('every arrow points along the path to the exit', () => {
    const isTrue = ({ signs, routes }) =>
      [...signs].every(([cell, way]) => routes.get(cell).at(-2) === beside(cell, way));
    expect(share(mazes, isTrue)).toBe(1);
    expect(share(mazes, ({ signs }) => signs.size > 3)).toBeGreaterThan(0.9);
  });
});

describe('a match', () => {
  test("swaps roles in a new maze each round, with the prey's torch longer", () => {
    const run = startRun(game, 1, 'medium', createBot(1));
    const { play } = run.state;
    const rounds = new Set();
    while (run.step(30).status().outcome === 'playing') {
      const { prey, walls } = play.round;
      const { torches } = play.world.darkness;
      expect(torches[prey].reach).toBeGreaterThan(torches[rivalOf(prey)].reach);
      expect(play.world.darkness.walls === walls).toBe(true);
      expect(play.round.winner !== null || play.world.darkness.ambient === 0).toBe(true);
      rounds.add(play.round);
    }
    const [first, ...later] = rounds;
    expect(later.map(({ prey }) => prey)).toEqual(later.map((_, at) => (first.prey + at + 1) % 2));
    expect(new Set([...rounds].map(({ maze }) => maze.paths.join())).size).toBe(rounds.size);
    expect(play.wins[run.status().winner]).toBe(3);
  });

  test('tosses for who is the prey first, and so in a decider', () => {
    const isNearPrey = (seed) => startRun(game, seed, 'easy').state.play.round.prey === NEAR;
    expect(Math.abs(share(seeds(100), isNearPrey) - 0.5)).toBeLessThan(0.15);
  });

  test('between two people gives each a thumb, and shorter torches on hard', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
      startRun(game, 1, { difficulty, seating: 'both' }),
    );
    const reachOf = ({ state }) => state.world.darkness.torches[NEAR].reach;
    expect(reachOf(hard)).toBeLessThan(reachOf(easy));

    const { runners, maze } = easy.step(240).state.play.round;
    const wanted = SIDES.map((side) => {
      const [way] = grid.waysOut(maze.paths, runners[side].cell);
      const at = { x: 180, y: side === NEAR ? 500 : 100 };
      const slid = { x: at.x + STRIDES[way].x * 40, y: at.y + STRIDES[way].y * 40 };
      easy.hands.pointerDown(side, at, false);
      easy.hands.pointerMove(side, slid, false);
      return beside(runners[side].cell, way);
    });
    easy.step(25);
    expect(runners.map(({ cell }) => cell)).toEqual(wanted);
  });
});

describe('a round', () => {
  test('is won by the prey at the exit, but not yet at the second one', () => {
    const play = startRound(1);
    put(play.round, NEAR, GATES[FAR]);
    expect(playRound(play, [idle, idle], CLOCK.backGate - 1).winner).toBe(null);
    expect(playRound(play, [idle, idle], 2).winner).toBe(NEAR);
    const other = startRound(1);
    put(other.round, NEAR, GATES[NEAR]);
    expect(playRound(other, [idle, idle], 0.1).winner).toBe(NEAR);
  });

  test('is won by the hunter by a catch, but never through a hedge', () => {
    const winners = [true, false].map((open) => {
      const play = startRound(1);
      const { paths } = play.round.maze;
      const { cell, way } = INNER_EDGES.find(
        (edge) => edge.cell > 20 && leads(paths, edge.cell, edge.way) === open,
      );
      put(play.round, FAR, cell);
      put(play.round, NEAR, beside(cell, way));
      return playRound(play, [idle, () => STRIDES[way]], 3).winner;
    });
    expect(winners).toEqual([FAR, null]);
  });

  test('lets only the prey through a flap, and only once', () => {
    const [preyPlay, hunterPlay] = [startRound(2), startRound(2)];
    const { cell, way } = preyPlay.round.maze.flaps[0];
    put(hunterPlay.round, FAR, cell);
    expect(playRound(hunterPlay, [idle, () => STRIDES[way]], 3).runners[FAR].cell).toBe(cell);
    put(preyPlay.round, NEAR, cell);
    const { runners } = playRound(preyPlay, [() => STRIDES[way], idle], 0.5);
    expect(runners[NEAR].cell).toBe(beside(cell, way));
    playRound(preyPlay, [() => STRIDES[grid.opposite(way)], idle], 1);
    expect(runners[NEAR].cell).toBe(beside(cell, way));
  });

  test('ends soon after dawn, at the exit or by a catch, wherever two idle cats hide', () => {
    const winners = seeds(30).map((seed) => {
      const play = startRound(seed);
      play.round.seconds = CLOCK.dawn - 1;
      put(play.round, NEAR, 10 + ((seed * 37) % 97));
      return playRound(play, [idle, idle], 12).winner;
    });
    expect(new Set(winners)).toEqual(new Set(SIDES));
  });

  test('is seldom won by a hunter who camps at the exit', () => {
    const preyWins = (seed) => {
      const play = startRound(seed);
      put(play.round, FAR, GATES[NEAR]);
      return playRound(play, [createComputer(NEAR, 'hard', seed), idle]).winner === NEAR;
    };
    expect(share(seeds(10), preyWins)).toBeGreaterThan(0.7);
  });
});

describe('steering', () => {
  /** A corridor along the top, with one turning down from its third cell. */
  const paths = new Uint8Array(CELLS.length);
  for (const cell of [0, 1, 2, 3, 4]) setLink(paths, cell, RIGHT, true);
  setLink(paths, 2, DOWN, true);

  function endOf(x, ...moves) {
    const runner = { ...createRunner(cellAt(x, 0)), x };
    for (const [stick, steps] of moves)
      for (let step = 0; step < steps; step++) steer(runner, paths, stick, 3);
    return [runner.x, runner.y].map((length) => Number(length.toFixed(3)) + 0);
  }

  test.each([
    ['a little short of it', 1.3, [[STRIDES[DOWN], 90]]],
    ['a little past it', 2.7, [[STRIDES[DOWN], 90]]],
    ['with the stick held aslant', 0, [[{ x: 0.7, y: 0.7 }, 120]]],
    [
      'when asked for early',
      0,
      [
        [STRIDES[RIGHT], 3],
        [STRIDES[DOWN], 120],
      ],
    ],
  ])('takes a turning %s', (_, x, moves) => {
    expect(endOf(x, ...moves)).toEqual([2, 1]);
  });

  test('stops at a hedge, and when the stick is let go', () => {
    expect(endOf(1, [STRIDES[LEFT], 90])).toEqual([0, 0]);
    expect(endOf(1, [STRIDES[UP], 90])).toEqual([1, 0]);
    expect(endOf(0, [STRIDES[RIGHT], 10], [STILL, 60])).toEqual([0.5, 0]);
  });
});

describe('the computer', () => {
  test('sees only along open paths, and further as the prey', () => {
    const seen = SIDES.map((prey) => {
      const play = startRound(1, prey);
      const paths = new Uint8Array(CELLS.length);
      for (const cell of [0, 1, 2, 3, 4, 5, 9]) setLink(paths, cell, RIGHT, true);
      setLink(paths, 0, DOWN, true);
      Object.assign(play.round, { maze: { ...play.round.maze, paths }, walls: wallsOf(paths) });
      put(play.round, NEAR, 0);
      put(play.round, FAR, 10);
      const { cells, rival } = sensesOf(play, NEAR).look();
      return [rival, cells.map(({ cell }) => cell).sort((a, b) => a - b)];
    });
    expect(seen).toEqual([
      [null, [0, 1, 2, 3, 9]],
      [null, [0, 1, 2, 9]],
    ]);
  });

  /** The round as it might be: past its torch every hedge differs, and the rival is elsewhere. */
  function disguise(play, side) {
    const { round } = play;
    const self = round.runners[side];
    const reach = side === round.prey ? 4.4 : 2.8;
    const isDark = (at) => Math.hypot(at.x - self.x, at.y - self.y) > reach;
    const [paths, preyLinks] = [round.maze.paths.slice(), round.preyLinks.slice()];
    for (const { cell, way } of INNER_EDGES)
      if (isDark(pointOf(cell)) && isDark(pointOf(beside(cell, way))))
        for (const links of [paths, preyLinks]) setLink(links, cell, way, !leads(links, cell, way));
    const lit = (marks) => new Map([...marks].filter(([cell]) => !isDark(pointOf(cell))));
    const decoy = createRunner(CELLS.find((cell) => isDark(pointOf(cell))));
    const runners = round.runners.map((runner) => (isDark(runner) ? decoy : runner));
    const maze = { ...round.maze, paths, flaps: [], signs: lit(round.maze.signs), hunterStart: 0 };
    const changes = { maze, preyLinks, runners, walls: wallsOf(paths), prints: lit(round.prints) };
    return { ...play, round: { ...round, ...changes } };
  }

  test.each(SIDES)('on side %i acts the same whatever lies beyond its torch', (side) => {
    for (const prey of SIDES) {
      const play = startRound(3 + side, prey);
      const players = SIDES.map((it) => createComputer(it, 'hard', 1));
      const [honest, deceived] = [players[side], createComputer(side, 'hard', 1)];
      const sticks = [[], []];
      players[side] = () => {
        sticks[0].push(deceived(disguise(play, side)));
        sticks[1].push(honest(play));
        return sticks[1].at(-1);
      };
      playRound(play, players, 8);
      expect(sticks[0]).toEqual(sticks[1]);
      expect(new Set(sticks[1].map(JSON.stringify)).size).toBeGreaterThan(2);
    }
  });

  test.each([
    ['near', FAR],
    ['far', NEAR],
  ])('beats an idle person at the %s end', (seating, winner) => {
    const status = startRun(game, 1, { difficulty: 'hard', seating }).finish(75);
    expect(status).toMatchObject({ outcome: 'lost', winner });
  });
});

test.each([
  ['both', 2],
  ['abreast', 1],
])('with two people seated %s, the end of a round has %d banners', (seating, times) => {
  const run = startRun(game, 1, { seating });
  Object.assign(run.state.play.round, { seconds: 9, winner: NEAR, secondsOver: 1 });
  const texts = lettering(run).map(({ text }) => text);
  expect(texts.filter((text) => /^(caught|escaped)/i.test(text))).toHaveLength(times);
});
