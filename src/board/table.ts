import { type EntityId, removeEntity } from 'bitecs';
import type { Random } from '../core/random';
import { createStore, patch, type Store } from '../core/store';
import { clearParticles } from '../engine/particles';
import { levelToMove, type Match } from '../match/match';
import type { Cancel, Opponent } from '../match/opponent';
import type { Cell } from '../rules/grid';
import type { Move } from '../rules/move';
import type { Board } from '../rules/position';
import type { Cascade } from './cascade-system';
import { spawnCells } from './cells';
import type { Layout } from './layout';
import type { Measure, Stage } from './stage';

/** What the page shows of a table. During a chain it lags behind the match. */
export interface TableView {
  /** The match as of the last move that has played out. */
  readonly settled: Match;
  /** The board as a chain has left it so far. It skips some of the fastest waves. */
  readonly shown: Board;
  /** While a chain plays or the computer thinks, no tap is a move. */
  readonly busy: boolean;
  /** The waves so far of the chain that is playing, or of the last move. */
  readonly chain: number;
  /** The latest tap on another seat's cell; a new object for each. */
  readonly refusal: { readonly cell: Cell } | null;
  /** The cell that a second tap will play, where taps have to be confirmed. */
  readonly selected: Cell | null;
  /** The move that is held or selected, played out in advance. */
  readonly preview: Move | null;
  readonly hint: Cell | 'coming' | null;
  /** On the clock, in whole seconds. */
  readonly secondsLeft: number;
}

export interface Thought {
  cancel: Cancel;
  seconds: number;
  answer: Cell | null;
}

/** A match being played out on the stage. */
export interface Table {
  /** Always the truth: the rules decide a move before any of it is shown. */
  readonly match: Store<Match>;
  readonly view: Store<TableView>;
  readonly opponent: Opponent;
  readonly measure: Measure;
  readonly layout: Layout;
  /** The board as it is drawn, wave by wave. */
  drawn: Board;
  /** By cell. */
  readonly cells: EntityId[];
  /** A pool of grains for flights, of which the first `airborne` are in use. */
  readonly grains: EntityId[];
  airborne: number;
  cascade: Cascade | null;
  thought: Thought | null;
  /** The cell under the finger or the mouse. */
  pointed: Cell | null;
  secondsPointed: number;
  /** Of the present move's time. */
  secondsUsed: number;
  /** Holds the clock, while a menu covers the board. */
  paused: boolean;
  /** Takes no taps, as when a game is only being watched. */
  locked: boolean;
  /** For the move that the clock makes. */
  readonly random: Random;
}

export function createTable(
  match: Match,
  opponent: Opponent,
  measure: Measure,
  random: Random,
): Table {
  return {
    match: createStore(match),
    view: createStore<TableView>({ ...viewOf(match), hint: null }),
    opponent,
    measure,
    layout: { x: 0, y: 0, pitch: 0, cols: match.record.rules.cols },
    drawn: match.position,
    cells: [],
    grains: [],
    airborne: 0,
    cascade: null,
    thought: null,
    pointed: null,
    secondsPointed: 0,
    secondsUsed: 0,
    paused: false,
    locked: false,
    random,
  };
}

export function openTable(stage: Stage, table: Table): void {
  if (stage.table) closeTable(stage, stage.table);
  stage.table = table;
  spawnCells(stage, table);
}

/** Leaves nothing behind: no grain, spark, shake, sound or thought. */
export function closeTable(stage: Stage, table: Table): void {
  interrupt(stage, table);
  for (const entity of [...table.cells.splice(0), ...table.grains.splice(0)]) {
    removeEntity(stage, entity);
  }
  if (stage.table === table) stage.table = null;
}

/** Puts another match of the same rules on the table at once, as undo does. */
export function showMatch(stage: Stage, table: Table, match: Match): void {
  interrupt(stage, table);
  table.match.set(match);
  settle(table);
}

/** Lets the view catch up with the match. */
export function settle(table: Table): void {
  table.cascade = null;
  table.airborne = 0;
  table.drawn = table.match.get().position;
  patch(table.view, viewOf(table.match.get()));
}

/** Cancels the computer's move or a hint, and takes down a hint that is on show. */
export function stopThinking(table: Table): void {
  table.thought?.cancel();
  table.thought = null;
  patch(table.view, { hint: null });
}

function interrupt(stage: Stage, table: Table): void {
  stopThinking(table);
  table.secondsUsed = 0;
  table.cascade = null;
  table.airborne = 0;
  stage.shake.strength = 0;
  stage.afterglow = 0;
  stage.cues.length = 0;
  clearParticles(stage);
}

function viewOf(match: Match): Omit<TableView, 'hint'> {
  return {
    settled: match,
    shown: match.position,
    busy: levelToMove(match) !== null,
    chain: match.lastMove?.waves.length ?? 0,
    refusal: null,
    selected: null,
    preview: null,
    secondsLeft: match.record.clock,
  };
}
