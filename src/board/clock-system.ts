import { pick } from '../core/random';
import { patch } from '../core/store';
import { legalMoves } from '../rules/position';
import { acceptsMoves, makeMove } from './play';
import type { Stage } from './stage';

const TICKING_SECONDS = 3;

/** Counts in frames, and so rests by itself while the page is hidden. */
export function ClockSystem(stage: Stage): void {
  const { table } = stage;
  if (!table || table.paused || !acceptsMoves(table)) return;
  const { record, position } = table.match.get();
  if (record.clock === 0) return;
  stage.moving = true;
  table.secondsUsed += stage.delta;
  const secondsLeft = Math.ceil(record.clock - table.secondsUsed);
  if (secondsLeft <= 0) {
    makeMove(stage, table, pick(table.random, legalMoves(position)));
    return;
  }
  const ticked = secondsLeft !== table.view.get().secondsLeft;
  if (ticked && secondsLeft <= TICKING_SECONDS) stage.cues.push({ name: 'tap' });
  patch(table.view, { secondsLeft });
}
