import { patch } from '../core/store';
import { awaitsReply, withMove, withRecord } from '../match/match';
import type { Cell } from '../rules/grid';
import { isLegal, isOver } from '../rules/position';
import { startCascade } from './cascade-system';
import { showRefusal } from './effects';
import type { Stage } from './stage';
import { stopThinking, type Table } from './table';
import { SLOW_MOTION } from './wave-timing';

const HINT_MILLISECONDS = 600;

export function acceptsMoves(table: Table): boolean {
  const match = table.match.get();
  const open = !table.locked && !table.view.get().busy;
  return open && !isOver(match.position) && !awaitsReply(match);
}

/**
 * A person's tap: a move, a refusal that costs no turn, or nothing while the table is busy. With
 * `confirm`, the first tap on a cell only selects it.
 */
export function tapCell(stage: Stage, table: Table, cell: Cell, confirm: boolean = false): void {
  if (!acceptsMoves(table)) return;
  if (!isLegal(table.match.get().position, cell)) {
    showRefusal(stage, table, cell);
    patch(table.view, { refusal: { cell }, selected: null });
  } else if (confirm && table.view.get().selected !== cell) {
    stage.cues.push({ name: 'tap' });
    patch(table.view, { refusal: null, selected: cell });
  } else {
    makeMove(stage, table, cell);
  }
}

export function makeMove(stage: Stage, table: Table, cell: Cell): void {
  const match = withMove(table.match.get(), cell);
  stopThinking(table);
  table.secondsUsed = 0;
  table.pointed = null;
  table.match.set(match);
  if (match.lastMove)
    startCascade(stage, table, match.lastMove, { speed: stage.chainSpeed, again: false });
}

/** Shows the last chain once more, slowly. It changes nothing. */
export function replayLastChain(stage: Stage, table: Table): void {
  const { lastChain } = table.match.get();
  if (lastChain && !table.cascade)
    startCascade(stage, table, lastChain, { speed: SLOW_MOTION, again: true });
}

export function askForHint(table: Table): void {
  if (!acceptsMoves(table) || table.view.get().hint !== null) return;
  const match = withRecord(table.match.get(), { usedHint: true });
  table.match.set(match);
  patch(table.view, { settled: match, hint: 'coming' });
  const show = (hint: Cell): void => patch(table.view, { hint });
  const cancel = table.opponent.think(match.position, 'master', show, HINT_MILLISECONDS);
  table.thought = { cancel, seconds: 0, answer: null };
}
