import { CrowdBoard } from '../../ai/crowd/crowd-board';
import { Judge } from '../../ai/crowd/judge';
import { isSteal, movesOn } from '../../ai/crowd/tactics';
import { unpackCrowdWeights } from '../../ai/crowd/weights';
import packedWeights from '../../ai/crowd/weights.json';
import { clamp } from '../../core/geometry';
import type { Cell } from '../../rules/grid';
import type { Position, Seat } from '../../rules/position';
import { guessedChances } from './chances';
import { type Finding, LOST, WON } from './finding';

/** Judging a position costs about as much as this many nodes of a duel, on the same board. */
const NODES_PER_JUDGEMENT = 40;
/** How many moves are followed for a round, and how many in search of a way out of a knock-out. */
const FOLLOWED = 6;
const FOLLOWED_IN_NEED = 40;
/** However few the nodes, a rival weighs this many steals, and as many other moves. */
const LEAST_REPLIES = 2;

interface Round {
  readonly line: readonly Cell[];
  readonly chances: number;
  readonly survives: boolean;
}

let weights: Float64Array | undefined;

/**
 * Searches a position with three or more seats left, by playing the likeliest moves on until the
 * mover's next turn. `sequel` is the rest of the game.
 */
export function searchCrowd(position: Position, sequel: readonly Cell[], nodes: number): Finding {
  const rounds = new Rounds(position);
  const glances = new Map(movesOn(rounds.root).map((cell) => [cell, rounds.glanceAt(cell)]));
  const ranked = [...glances].sort(([, a], [, b]) => b - a).map(([cell]) => cell);
  const doom = rounds.knockOutIn(sequel);
  const perRound = nodes / NODES_PER_JUDGEMENT / position.rules.players;
  const followed = clamp(Math.floor(perRound / ranked.length), 1, FOLLOWED);
  const width = Math.max(LEAST_REPLIES, perRound / followed / 2);

  const tried = new Map<Cell, Round>();
  if (sequel.length > 0) tried.set(sequel[0], rounds.play(sequel[0], doom, width));
  const anySurvives = (): boolean => [...tried.values()].some((round) => round.survives);
  for (const [rank, cell] of ranked.slice(0, FOLLOWED_IN_NEED).entries()) {
    if (rank >= followed && (doom.length === 0 || anySurvives())) break;
    if (!tried.has(cell)) tried.set(cell, rounds.play(cell, doom, width));
  }

  // Rivals may spare a cat, so a knock-out counts as certain only where the game went that way.
  const isSettled = doom.length > 0 && (anySurvives() || tried.size === ranked.length);
  const worth = (round: Round): number => (isSettled && !round.survives ? LOST : round.chances);
  const best = [...tried.values()].reduce((top, it) => (worth(it) > worth(top) ? it : top));
  const chances = position.owners.map((): number | null => null);
  for (const [cell, glance] of glances) {
    const round = tried.get(cell);
    chances[cell] = round ? worth(round) : Math.min(glance, worth(best));
  }
  return { chances, bestLine: best.line, playedLine: tried.get(sequel[0])?.line ?? [] };
}

/** Plays one round from a position, as the mover might fear it. */
class Rounds {
  readonly root: CrowdBoard;
  private readonly seat: Seat;
  private readonly board: CrowdBoard;
  private readonly trial: CrowdBoard;
  private readonly judge: Judge;

  constructor(position: Position) {
    this.root = new CrowdBoard(position.rules).load(position);
    this.seat = this.root.mover;
    this.board = new CrowdBoard(position.rules);
    this.trial = new CrowdBoard(position.rules);
    this.judge = new Judge(this.root, (weights ??= unpackCrowdWeights(packedWeights)));
  }

  /** The mover's chances straight after a move. */
  glanceAt(cell: Cell): number {
    const { trial, seat } = this;
    trial.copy(this.root).play(cell);
    const share = this.judge.judge(trial)[seat];
    return trial.isOver() ? Math.round(share * WON) : guessedChances(share);
  }

  /** The moves up to the one that knocks the mover out before its next turn; none if none does. */
  knockOutIn(moves: readonly Cell[]): readonly Cell[] {
    const board = this.board.copy(this.root);
    for (const [index, cell] of moves.entries()) {
      board.play(cell);
      if (!board.isIn(this.seat)) return moves.slice(0, index + 1);
      if (board.mover === this.seat) break;
    }
    return [];
  }

  /** Each rival knocks the mover out if it can, or else follows `script`, or else does its best. */
  play(first: Cell, script: readonly Cell[], width: number): Round {
    const { board, seat } = this;
    const glance = this.glanceAt(first);
    const line = [first];
    board.copy(this.root).play(first);
    if (board.isOver()) return { line, chances: glance, survives: true };
    while (!board.isOver() && board.isIn(seat) && board.mover !== seat) {
      const scripted = script.slice(line.length, line.length + 1).filter((it) => board.isLegal(it));
      const cell = this.knockOut(scripted) ?? scripted.at(0) ?? this.bestReply(width);
      line.push(cell);
      board.play(cell);
    }
    const survives = board.isIn(seat);
    // One line among many is a rough guide, so it is weighed against the first impression.
    const share = survives ? (glance / WON + this.judge.judge(board)[seat]) / 2 : 0;
    return { line, chances: guessedChances(share), survives };
  }

  private knockOut(preferred: readonly Cell[]): Cell | undefined {
    const { board, trial, seat } = this;
    return [...preferred, ...movesOn(board)].find((cell) => {
      if (!board.isReady(cell)) return false;
      trial.copy(board).play(cell);
      return !trial.isIn(seat);
    });
  }

  private bestReply(width: number): Cell {
    const { board, trial } = this;
    const moves = movesOn(board);
    const steals = moves.filter((cell) => isSteal(board, cell));
    const others = moves.filter((cell) => !isSteal(board, cell));
    const replies = [steals, others].flatMap((list) =>
      list.filter((_, index) => index % Math.ceil(list.length / width) === 0),
    );
    const shares = replies.map((cell) => {
      trial.copy(board).play(cell);
      return this.judge.judge(trial)[board.mover];
    });
    return replies[shares.indexOf(Math.max(...shares))];
  }
}
