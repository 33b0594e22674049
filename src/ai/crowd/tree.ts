import type { Random } from '../../core/random';
import type { Cell } from '../../rules/grid';
import type { Seat } from '../../rules/position';
import { CrowdBoard } from './crowd-board';
import type { Judge } from './judge';

/** How much a move that has had few visits is favoured. Narrow and deep measures best. */
const CURIOSITY = 0.06;
/** How many moves a position keeps, below the root. */
const WIDTH = 8;
/** The most that a first impression of a move is raised at random, so that games vary. */
const WHIM = 0.04;
/** 16 bytes each. A search that fills them all has to stop. */
const MOST_NODES = 1 << 19;
const ROOT = 0;

/** The tree's arrays, which one search after another may use. */
export class TreeMemory {
  readonly cells = new Uint16Array(MOST_NODES);
  readonly childCounts = new Uint16Array(MOST_NODES);
  /** A node's children lie together, the likeliest first. */
  readonly firstChildren = new Int32Array(MOST_NODES);
  readonly visits = new Int32Array(MOST_NODES);
  /** The mean chance of the seat that made the node's move. */
  readonly means = new Float32Array(MOST_NODES);
}

/**
 * Monte Carlo tree search in which every seat plays for its own chance of winning. In place of a
 * random game, a leaf is worth what the judge makes of its best move.
 */
export class Tree {
  /** Positions judged. */
  nodes = 0;
  /** The longest line so far. */
  depth = 1;

  private used = 1;
  private readonly leaf: CrowdBoard;
  private readonly trial: CrowdBoard;
  private readonly outcome: Float64Array;
  private readonly path: number[] = [];
  private readonly movers: Seat[] = [];
  private readonly curiosity: number;

  constructor(
    private readonly memory: TreeMemory,
    private readonly root: CrowdBoard,
    private readonly judge: Judge,
    candidates: readonly Cell[],
    random: Random,
  ) {
    this.leaf = new CrowdBoard(root.rules);
    this.trial = new CrowdBoard(root.rules);
    this.outcome = new Float64Array(root.rules.players);
    this.curiosity = CURIOSITY * judge.clues.cellAmount;
    this.open(ROOT);
    memory.visits[ROOT] = 1;
    for (const cell of candidates) this.tryMove(ROOT, root, cell, candidates.length);
    for (const child of this.rootChildren()) memory.means[child] *= 1 + WHIM * random();
    this.used += candidates.length;
  }

  isFull(): boolean {
    // Near the end of a game visits add no nodes, so they have a bound of their own.
    return this.used + WIDTH > MOST_NODES || this.memory.visits[ROOT] > MOST_NODES;
  }

  /** Follows the most promising line to its end, and looks one move further if `mostDepth` allows. */
  grow(mostDepth: number): void {
    const { leaf, path, movers } = this;
    const { cells, childCounts, visits, means } = this.memory;
    leaf.copy(this.root);
    let length = 0;
    let node = ROOT;
    while (childCounts[node] > 0) {
      node = this.promisingChild(node);
      path[length] = node;
      movers[length++] = leaf.mover;
      leaf.play(cells[node]);
    }
    if (leaf.isOver() || length >= mostDepth) {
      this.outcome.set(this.judge.judge(leaf));
      this.nodes++;
    } else {
      this.expand(node);
      this.depth = Math.max(this.depth, length + 1);
    }
    visits[ROOT]++;
    for (let step = 0; step < length; step++) {
      const passed = path[step];
      means[passed] += (this.outcome[movers[step]] - means[passed]) / ++visits[passed];
    }
  }

  /** The candidates, best first. */
  ranking(): Cell[] {
    const { cells, visits, means } = this.memory;
    return this.rootChildren()
      .sort((a, b) => visits[b] - visits[a] || means[b] - means[a])
      .map((node) => cells[node]);
  }

  /** Whether one candidate has too many visits to be caught, with this share of the effort spent. */
  isDecided(spent: number): boolean {
    const { childCounts, firstChildren, visits } = this.memory;
    let most = 0;
    let second = 0;
    for (let rank = 0; rank < childCounts[ROOT]; rank++) {
      const count = visits[firstChildren[ROOT] + rank];
      second = Math.max(second, Math.min(most, count));
      most = Math.max(most, count);
    }
    return (most - second) * spent > visits[ROOT] * (1 - spent);
  }

  private rootChildren(): number[] {
    const { childCounts, firstChildren } = this.memory;
    return Array.from({ length: childCounts[ROOT] }, (_, rank) => firstChildren[ROOT] + rank);
  }

  private promisingChild(node: number): number {
    const { childCounts, firstChildren, visits, means } = this.memory;
    const first = firstChildren[node];
    const pull = this.curiosity * Math.sqrt(visits[node]);
    let best = first;
    let bestPromise = -1;
    for (let rank = 0; rank < childCounts[node]; rank++) {
      const child = first + rank;
      const promise = means[child] + pull / ((rank + 1) * visits[child]);
      if (promise <= bestPromise) continue;
      best = child;
      bestPromise = promise;
    }
    return best;
  }

  private expand(node: number): void {
    const { leaf } = this;
    const { childCounts, firstChildren, means } = this.memory;
    this.open(node);
    for (let cell = 0; cell < leaf.size; cell++) {
      if (leaf.isLegal(cell)) this.tryMove(node, leaf, cell, WIDTH);
    }
    // A seat that can win will, and one with the last grain needs no second thoughts.
    const isSettled = means[firstChildren[node]] === 1 || leaf.played + 1 === leaf.rules.turns;
    if (isSettled) childCounts[node] = 1;
    this.used += childCounts[node];
  }

  private open(node: number): void {
    this.memory.firstChildren[node] = this.used;
    this.memory.childCounts[node] = 0;
  }

  /** Keeps a move if it is among the best `width` so far, and the very best's chances as `outcome`. */
  private tryMove(node: number, board: CrowdBoard, cell: Cell, width: number): void {
    const { cells, childCounts, firstChildren, visits, means } = this.memory;
    this.trial.copy(board).play(cell);
    const chances = this.judge.judge(this.trial);
    const chance = chances[board.mover];
    this.nodes++;

    const first = firstChildren[node];
    if (childCounts[node] < width) {
      const added = first + childCounts[node]++;
      childCounts[added] = 0;
      visits[added] = 1;
    } else if (chance <= means[first + width - 1]) return;
    let slot = first + childCounts[node] - 1;
    for (; slot > first && means[slot - 1] < chance; slot--) {
      cells[slot] = cells[slot - 1];
      means[slot] = means[slot - 1];
    }
    cells[slot] = cell;
    means[slot] = chance;
    if (slot === first) this.outcome.set(chances);
  }
}
