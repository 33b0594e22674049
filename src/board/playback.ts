import type { EntityId } from 'bitecs';
import { CAT_COLORS } from '../art/palette';
import type { CatId } from '../core/cats';
import type { Color } from '../core/color';
import type { Measure } from '../core/geometry';
import { createStore, patch, type Store } from '../core/store';
import type { Cell } from '../rules/grid';
import type { Move } from '../rules/move';
import { type Board, countCells, type Position, type Seat, seatToMove } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';
import { croppedGeometryOf } from './geometry';
import type { Layout } from './layout';

/** A move's waves being played back. */
export interface Cascade {
  readonly move: Move;
  /** The length of each wave. */
  readonly seconds: readonly number[];
  readonly onShown: () => void;
  wave: number;
  /** From 0 to 1 through the present wave. */
  progress: number;
  /** Whether the wave's cells have burst, and their grains are in the air. */
  burst: boolean;
  /** Since the page last heard how the chain is going. */
  unreported: number;
}

/** What the page is told as a chain goes on. It skips some of the fastest waves. */
export interface PlaybackView {
  /** The cells that each seat has on show. */
  readonly counts: readonly number[];
  /** The waves so far of the chain that is playing, or of the last move. */
  readonly chain: number;
  readonly playing: boolean;
}

export interface Markers {
  /** The cell under the finger or the mouse. */
  readonly pointed: Cell | null;
  readonly preview: Move | null;
  readonly hint: Cell | null;
}

/** A board on the stage. It is told what to show, and knows nothing of the match. */
export interface Playback {
  readonly rules: RuleSet;
  /** By seat. */
  readonly cats: readonly CatId[];
  readonly measure: Measure;
  /** The part of the window through which a magnified board is seen. */
  readonly measureView: Measure;
  readonly layout: Layout;
  readonly view: Store<PlaybackView>;
  /** By place, with no entry for a hole. */
  readonly cells: EntityId[];
  /** The grain entities that are not in the air. */
  readonly idleFlights: EntityId[];
  /** As it is drawn, wave by wave. */
  board: Board;
  /** Whose colour tints the sky. */
  mover: Seat;
  lastCell: Cell | null;
  cascade: Cascade | null;
  markers: Markers;
}

export function createPlayback(
  position: Position,
  cats: readonly CatId[],
  measure: Measure,
  measureView: Measure,
): Playback {
  return {
    rules: position.rules,
    cats,
    measure,
    measureView,
    layout: { x: 0, y: 0, pitch: 0, geometry: croppedGeometryOf(position.rules) },
    view: createStore({ counts: countCells(position, cats.length), chain: 0, playing: false }),
    cells: [],
    idleFlights: [],
    board: position,
    mover: seatToMove(position),
    lastCell: null,
    cascade: null,
    markers: { pointed: null, preview: null, hint: null },
  };
}

export function showPosition(playback: Playback, position: Position, lastMove: Move | null): void {
  playback.board = position;
  playback.mover = seatToMove(position);
  playback.lastCell = lastMove?.cell ?? null;
  report(playback, lastMove?.waves.length ?? 0);
}

export function showMarkers(playback: Playback, markers: Markers): void {
  playback.markers = markers;
}

/** Tells the page what is on show. */
export function report({ view, board, cats, cascade }: Playback, chain: number): void {
  patch(view, { counts: countCells(board, cats.length), chain, playing: cascade !== null });
}

export function seatColor({ cats }: Playback, seat: Seat): Color {
  return CAT_COLORS[cats[seat]];
}
