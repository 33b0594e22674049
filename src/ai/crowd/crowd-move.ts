import { type Level, LEVEL_RATINGS } from '../../core/levels';
import { type Random, shuffled } from '../../core/random';
import { type Cell, gridOf } from '../../rules/grid';
import { playMove } from '../../rules/move';
import type { Position } from '../../rules/position';
import { MOST_MILLISECONDS } from '../levels';
import { CrowdBoard } from './crowd-board';
import { growTree } from './grow-tree';
import { Judge } from './judge';
import { type CrowdStrength, crowdStrengthAt, FULL_STRENGTH } from './strength';
import { isGift, isSteal, movesOn, WinsInOne } from './tactics';
import { Tree, TreeMemory } from './tree';
import { unpackCrowdWeights } from './weights';
import packedWeights from './weights.json';

interface CrowdOrder {
  readonly level: Level;
  readonly rating?: number;
  readonly movetime?: number;
  readonly depth?: number;
}

interface CrowdChoice {
  readonly cell: Cell;
  /** `depth` is the length of the longest line. */
  readonly search: { readonly depth: number; readonly nodes: number };
}

/** Leaves time to check that the move allows no win in one. */
const MOST_SEARCH_MILLISECONDS = MOST_MILLISECONDS - 100;

/** Made at first need. No search leaves anything here that the next one reads. */
let shared: { readonly weights: Float64Array; readonly memory: TreeMemory } | undefined;

/** The move of a searching level or a rating, where three or more seats are left. */
export function crowdMove(
  { now }: { readonly now: () => number; readonly searchers?: unknown },
  position: Position,
  order: CrowdOrder,
  random: Random,
): CrowdChoice {
  const began = now();
  const strength = strengthFor(order);
  const board = new CrowdBoard(position.rules).load(position);
  const moves = shuffled(random, movesOn(board));
  const winsInOne = new WinsInOne(board);
  // Nobody overlooks a win that takes no more than one wave.
  const isSeen = (cell: Cell): boolean =>
    strength.seesWinsInOne || playMove(position, cell).waves.length <= 1;
  const win = moves.find((cell) => winsInOne.wins(cell) && isSeen(cell));
  if (win !== undefined) return { cell: win, search: { depth: 1, nodes: moves.length } };

  shared ??= { weights: unpackCrowdWeights(packedWeights), memory: new TreeMemory() };
  const noticed = noticedMoves(board, moves, strength, random);
  const tree = new Tree(shared.memory, board, new Judge(board, shared.weights), noticed, random);
  if (noticed.length > 1 && position.played + 1 !== position.rules.turns) {
    const time = Math.min(order.movetime ?? Infinity, MOST_SEARCH_MILLISECONDS);
    const nodes = strength.nodesPerCell * gridOf(position.rules).cells.length;
    growTree(tree, nodes, order.depth ?? Infinity, { time, elapsed: () => now() - began });
  }

  const ranking = tree.ranking();
  // On a large board this can take long, so a move that there is no time to check passes for safe.
  const isSafe = (cell: Cell): boolean =>
    now() >= began + MOST_MILLISECONDS || !winsInOne.loses(cell);
  const safe = strength.seesWinsInOne
    ? [...new Set([...ranking, ...moves])].find(isSafe)
    : undefined;
  return { cell: safe ?? ranking[0], search: { depth: tree.depth, nodes: tree.nodes } };
}

function strengthFor({ level, rating }: CrowdOrder): CrowdStrength {
  if (rating === undefined && level === 'master') return FULL_STRENGTH;
  return crowdStrengthAt(rating ?? LEVEL_RATINGS[level]);
}

/** At least one move. A gift is never the only one, unless every move is a gift. */
function noticedMoves(
  board: CrowdBoard,
  moves: readonly Cell[],
  { steals, others }: CrowdStrength,
  random: Random,
): Cell[] {
  const first = moves.find((cell) => !isGift(board, cell)) ?? moves[0];
  return moves.filter(
    (cell) => cell === first || random() < (isSteal(board, cell) ? steals : others),
  );
}
