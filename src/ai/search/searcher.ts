import { clamp } from '../../core/geometry';
import type { Cell } from '../../rules/grid';
import { MAX_PLACES, type RuleSet } from '../../rules/rule-set';
import { PatternBoard } from '../evaluation/pattern-board';
import type { WorthTables } from '../evaluation/worth-tables';
import { FeatureBoard } from '../general/feature-board';
import { isPlainRectangle, MAX_PLY, type TwoSidedPosition } from '../two-sided-board';
import { type JudgedBoard, STEAL } from './judged-board';
import { lastMoveScore } from './last-move';
import { cellOf, staticScoreOf, MoveList } from './move-list';
import { countScore, guessScore, INFINITE, isProven, PROVEN, wipeoutScore } from './scores';
import * as memory from './transpositions';

/** How many steals in a row are followed past the horizon. */
const STEALS = 2;
const PASS_DEPTH = 3;
const REDUCTION_BASE = 0.4;
const REDUCTION_SCALE = 0.6;
/** A move whose static score is this far under the best so far is searched one move less deeply. */
const REDUCTION_GAP = 128;
const MOST_GAP_REDUCTION = 4;
const TOPPLE_RELIEF = 0.5;
/** With this much more depth than there are turns left, nothing is reduced: the score is exact. */
export const EXACT_MARGIN = 6;
const NODES_BETWEEN_CHECKS = 512;
const NODES_BETWEEN_HEAVY_CHECKS = 128;
/** On bit planes of up to this many cells, the first passes of a search are always brief. */
const MOST_LIGHT_CELLS = 144;
const NO_MOVE = -1;
const INDEX_SALT = 0x2545f491;
const CHECK_SALT = 0x5bd1e995;
const LOGS = Float64Array.from({ length: MAX_PLACES + 1 }, (_, index) =>
  Math.log(Math.max(1, index)),
);

/** Principal-variation search over one rule set. Nothing below `load` allocates. */
export class Searcher {
  readonly board: JudgedBoard;
  /** Whether steals alone can use up a move's time. If so, even the first pass may be stopped. */
  readonly isHeavy: boolean;
  nodes = 0;
  /** Once set, every score that comes back is void. */
  stopped = false;

  private readonly lists: MoveList[];
  /** By ply: the table that judges a position there, and the last move to refute one. */
  private readonly tables: Int16Array[] = [];
  private readonly killers = new Int16Array(MAX_PLY);
  private rootTurn = 0;
  private nextCheck = 0;
  private mustStop: () => boolean = () => false;

  constructor(
    rules: RuleSet,
    private readonly worths: WorthTables,
    private readonly known: memory.Transpositions,
  ) {
    const isPlain = isPlainRectangle(rules);
    this.board = isPlain ? new PatternBoard(rules) : new FeatureBoard(rules);
    this.isHeavy = !isPlain || this.board.bare.size > MOST_LIGHT_CELLS;
    this.lists = Array.from({ length: MAX_PLY }, () => new MoveList(this.board.bare.size));
  }

  /** `plies` is the deepest search that will be asked for. */
  load(position: TwoSidedPosition, plies: number = MAX_PLY): void {
    const { played, lastTurn } = position;
    this.board.load(position);
    this.rootTurn = played;
    this.killers.fill(NO_MOVE);
    for (let ply = 0; ply <= Math.min(MAX_PLY, plies + STEALS); ply++) {
      const turn = lastTurn ? Math.min(lastTurn - 1, played + ply) : played + ply;
      this.tables[ply] = this.board.tableFor(turn, this.worths);
    }
    this.nodes = 0;
    this.stopWhen(() => false);
  }

  /** `mustStop` is asked every few hundred nodes. */
  stopWhen(mustStop: () => boolean): void {
    this.mustStop = mustStop;
    this.stopped = false;
    this.nextCheck = this.nodes;
  }

  /** The mover's score after playing `cell`, with `depth` moves to look at, this one included. */
  scoreMove(cell: Cell, depth: number, alpha: number, beta: number): number {
    const { board } = this;
    if (board.play(cell)) return wipeoutScore(board.bare.played + 1);
    const score = -this.search(depth - 1, -beta, -alpha);
    board.undo();
    return score | 0;
  }

  /** The mover's score after playing `cell`, with no look at any reply. */
  staticScore(cell: Cell): number {
    const { board } = this;
    const { bare } = board;
    if (board.play(cell)) return wipeoutScore(bare.played + 1);
    const score = bare.isCounted()
      ? countScore(bare.lead())
      : guessScore(board.worth(this.tables[1]));
    board.undo();
    return -score | 0;
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { bare } = this.board;
    if (bare.isCounted()) return countScore(bare.lead());
    if (bare.played + 1 === bare.lastTurn) return this.lastMove(beta);
    if (depth <= 0) return this.quiesce(STEALS, alpha, beta);
    if (this.nodes++ >= this.nextCheck) this.check();
    if (this.stopped) return 0;

    const index = bare.hash(INDEX_SALT);
    const check = bare.hash(CHECK_SALT);
    const entry = this.known.find(index, check);
    if (memory.settles(entry, depth, alpha, beta)) return memory.scoreIn(entry);

    if (beta - alpha === 1 && this.passingHolds(depth, beta)) return beta;

    const hint = entry === memory.NO_ENTRY ? NO_MOVE : memory.moveIn(entry);
    const found = this.searchMoves(depth, alpha, beta, hint);
    if (!this.stopped) this.known.store(index, check, found);
    return memory.scoreIn(found);
  }

  private check(): void {
    const gap = this.isHeavy ? NODES_BETWEEN_HEAVY_CHECKS : NODES_BETWEEN_CHECKS;
    this.nextCheck = this.nodes + gap;
    this.stopped ||= this.mustStop();
  }

  /** Moves with a poor static score are searched less deeply. */
  reductionAt(depth: number, rank: number, more: number = 0): number {
    if (this.isExact(depth)) return 0;
    return Math.max(0, REDUCTION_BASE + LOGS[depth] * LOGS[rank] * REDUCTION_SCALE + more) | 0;
  }

  private isExact(depth: number): boolean {
    const { lastTurn, played } = this.board.bare;
    return lastTurn !== 0 && depth >= lastTurn - played + EXACT_MARGIN;
  }

  /** Before a count a grain hardly ever hurts, so a position that survives a pass needs no moves. */
  private passingHolds(depth: number, beta: number): boolean {
    const { board } = this;
    const { bare } = board;
    const applies = bare.lastTurn - bare.played > 2 && depth >= PASS_DEPTH && !isProven(beta);
    if (!applies || this.isExact(depth) || bare.isFirstDrop()) return false;
    if (board.worth(this.tables[bare.played - this.rootTurn]) < beta) return false;
    bare.played++;
    const score = -this.search(depth - PASS_DEPTH - (depth >> 2), -beta, 1 - beta);
    bare.played--;
    return score >= beta;
  }

  /** Returns the result as a transposition entry. `hint` is tried before the moves are listed. */
  private searchMoves(depth: number, floor: number, beta: number, hint: Cell): number {
    const { board } = this;
    const { bare } = board;
    const ply = bare.played - this.rootTurn;
    const first = hint === NO_MOVE ? this.killers[ply] : hint;
    let best = -INFINITE;
    let bestMove = first;
    let tried = 0;
    if (first !== NO_MOVE && bare.isLegal(first)) {
      best = this.scoreMove(first, depth, floor, beta);
      if (best >= beta) return memory.packEntry(best, first, depth, memory.AT_LEAST);
      tried++;
    }

    const list = this.lists[ply];
    list.fill(board, this.tables[ply + 1]);
    this.nodes += list.count;
    const atHorizon = depth === 1 && bare.played + 2 !== bare.lastTurn;
    for (let rank = 0; rank < list.count && best < beta; rank++) {
      const entry = list.take(rank);
      const cell = cellOf(entry);
      if (cell === first) continue;
      const alpha = Math.max(floor, best);
      let score = staticScoreOf(entry);
      // The rival may always leave the board as it is, so a look at its steals only lowers a score.
      const hopeless = atHorizon && score <= alpha;
      if (!hopeless && score < PROVEN) {
        const gap = isProven(alpha)
          ? 0
          : clamp((alpha - score) / REDUCTION_GAP, -1, MOST_GAP_REDUCTION);
        const relief = bare.isReady(cell) ? TOPPLE_RELIEF : 0;
        const reduction = this.reductionAt(depth, tried, gap - relief);
        score =
          tried++ === 0
            ? this.scoreMove(cell, depth, alpha, beta)
            : this.scoreLateMove(cell, depth, reduction, alpha, beta);
      }
      if (score > best) {
        best = score;
        bestMove = cell;
      }
      if (hopeless || this.stopped) break;
    }

    if (best < beta)
      return memory.packEntry(best, bestMove, depth, best > floor ? memory.EXACT : memory.AT_MOST);
    this.killers[ply] = bestMove;
    return memory.packEntry(best, bestMove, depth, memory.AT_LEAST);
  }

  /** Expects the move to be no better than `alpha`, and looks harder only when it seems to be. */
  scoreLateMove(cell: Cell, depth: number, reduction: number, alpha: number, beta: number): number {
    const { board } = this;
    if (board.play(cell)) return wipeoutScore(board.bare.played + 1);
    let score = -this.search(depth - 1 - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0) score = -this.search(depth - 1, -alpha - 1, -alpha);
    if (score > alpha && score < beta) score = -this.search(depth - 1, -beta, -alpha);
    board.undo();
    return score | 0;
  }

  /** Past the horizon: the position as it stands, or one of the mover's steals if that is better. */
  private quiesce(steals: number, alpha: number, beta: number): number {
    const { board } = this;
    const { bare } = board;
    if (bare.played + 1 === bare.lastTurn) return this.lastMove(beta);
    if (this.nodes++ >= this.nextCheck && this.isHeavy) this.check();
    if (this.stopped) return 0;
    let best = guessScore(board.worth(this.tables[bare.played - this.rootTurn]));
    if (steals === 0 || best >= beta) return best;
    const first = board.nextMove(STEAL, 0);
    for (let cell = first; cell < bare.size; cell = board.nextMove(STEAL, cell + 1)) {
      // One steal stands for its whole group of ready cells.
      if (cell !== first && bare.toppledInUndoneMove(cell)) continue;
      if (board.play(cell)) return wipeoutScore(bare.played + 1);
      best = Math.max(best, -this.quiesce(steals - 1, -beta, -Math.max(alpha, best)) | 0);
      board.undo();
      if (best >= beta || this.stopped) break;
    }
    return best;
  }

  private lastMove(beta: number): number {
    this.nodes++;
    if (this.isHeavy) this.check();
    return this.stopped ? 0 : lastMoveScore(this.board, beta);
  }
}
