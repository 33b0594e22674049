import { type Cell, gridOf } from '../../rules/grid';
import { type Move, playMove } from '../../rules/move';
import { isOver, isReady, legalMoves, type Position, type Seat } from '../../rules/position';
import { stealsOf } from '../line';
import { type Idea, IDEAS } from './puzzle';

const LONG_CHAIN_WAVES = 5;
const SACRIFICED_CELLS = 3;
/** How many more cells another move must take for it to be a temptation. */
const TEMPTING_CELLS = 2;

/** Each is asked of the main line. docs/puzzles.md states them in words. */
const DEFINITIONS: Readonly<Record<Idea, (line: readonly Move[]) => boolean>> = {
  snatch: ([first]) => stealsOf(first) > 0 && !topplesRival(first),
  fuse: ([first]) => topplesRival(first),
  spread: ([first]) => first.waves.length > 0 && stealsOf(first) === 0,
  load: ([{ waves, after, cell }]) => waves.length === 0 && isReady(after, cell),
  patience: ([{ waves, after, cell }]) => waves.length === 0 && !isReady(after, cell),
  longChain: ([first]) => first.waves.length >= LONG_CHAIN_WAVES,
  restraint: ([first]) =>
    movesFrom(first.before).some((other) => stealsOf(other) >= stealsOf(first) + TEMPTING_CELLS),
  sacrifice: (line) => line.length > 2 && stealsOf(line[1]) >= SACRIFICED_CELLS,
  rescue: (line) => line.length > 1 && wipeouts(line[0].before, line[1].seat).length > 0,
  doubleThreat: (line) => line.length > 2 && threatensTwice(line[0]),
};

export function ideasOf(line: readonly Move[]): Idea[] {
  return IDEAS.filter((idea) => DEFINITIONS[idea](line));
}

function movesFrom(position: Position): Move[] {
  return legalMoves(position).map((cell) => playMove(position, cell));
}

function topplesRival({ waves, before, seat }: Move): boolean {
  return waves.some(({ toppled }) => toppled.some((cell) => before.owners[cell] === 1 - seat));
}

/** The cells from which `seat` would take every cell, if the move were its own. */
function wipeouts(position: Position, seat: Seat): Cell[] {
  if (isOver(position)) return [];
  return movesFrom({ ...position, status: { kind: 'next', seat } })
    .filter(({ after }) => !after.owners.includes(1 - seat))
    .map(({ cell }) => cell);
}

/** Ready cells that touch all go off together, so they are one threat. */
function threatensTwice({ after, seat }: Move): boolean {
  const threats = wipeouts(after, seat);
  const joined = new Set(threats.slice(0, 1));
  for (const cell of joined) {
    for (const next of gridOf(after.rules).neighbours[cell]) {
      if (isReady(after, next)) joined.add(next);
    }
  }
  return threats.some((cell) => !joined.has(cell));
}
