import { GOLD } from '../art/palette';
import { WHITE } from '../core/color';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../engine/particle-styles';
import { burst, emit } from '../engine/particles';
import { shake } from '../engine/shake-system';
import type { Cell } from '../rules/grid';
import { cellsStolen, type Move } from '../rules/move';
import { countCells, winnersOf } from '../rules/position';
import type { Cascade } from './cascade-system';
import { reactAll } from './cats';
import { cellCentre, cellPan } from './layout';
import { seatColor } from './seat-color';
import type { Stage } from './stage';
import type { Table } from './table';
import { isFastWave } from './wave-timing';

/** In a wide wave only this many cells throw rings and embers. */
const MOST_BURSTING_CELLS = 5;
const RUMBLE = 0.4;
const FULL_SHAKE_PITCH = 70;
const BIG_STEAL = 4;

export function showDrop(stage: Stage, table: Table, { cell, seat, dropped }: Move): void {
  const { layout } = table;
  const centre = cellCentre(layout, cell);
  const color = seatColor(table, seat);
  stage.Cell[table.cells[cell]].bump = 1;
  Object.assign(stage.focus, centre);
  emit(stage, RING, { ...centre, color, size: layout.pitch * 0.3, alpha: 0.7 });
  const size = layout.pitch * 0.2;
  burst(stage, EMBER, { ...centre, color, size, count: 7, speed: layout.pitch * 2.6 });
  stage.cues.push({ name: 'drop', step: dropped.grains[cell], pan: cellPan(layout, cell) });
}

export function showRefusal(stage: Stage, table: Table, cell: Cell): void {
  const { record, position } = table.match.get();
  stage.Cell[table.cells[cell]].refusal = 1;
  Object.assign(stage.focus, cellCentre(table.layout, cell));
  reactAll(stage, record.players[position.owners[cell]].cat, 'grumpy', 1.1);
  stage.cues.push({ name: 'refuse', pan: cellPan(table.layout, cell) });
}

export function showTopple(stage: Stage, table: Table, { move, wave, seconds }: Cascade): void {
  const { layout } = table;
  const { pitch } = layout;
  const { toppled } = move.waves[wave];
  const color = seatColor(table, move.seat);
  const slow = !isFastWave(seconds[wave]);
  const stride = Math.ceil(toppled.length / (slow ? MOST_BURSTING_CELLS : 2));
  for (let index = 0; index < toppled.length; index += stride) {
    const centre = cellCentre(layout, toppled[index]);
    if (slow) emit(stage, FLASH, { ...centre, color, size: pitch * 1.9, alpha: 0.5 });
    emit(stage, RING, { ...centre, color, size: pitch * 0.62, alpha: slow ? 0.9 : 0.4 });
    burst(stage, EMBER, { ...centre, color, size: pitch * 0.24, count: 8, speed: pitch * 5.5 });
  }
  for (const cell of toppled) stage.Cell[table.cells[cell]].heat = 1;
  Object.assign(stage.focus, cellCentre(layout, toppled[0]));
  shakeBoard(stage, table, slow ? Math.min(0.6, 0.3 + wave * 0.07) : RUMBLE);
  const pan = cellPan(layout, toppled[0]);
  stage.cues.push({ name: 'topple', step: wave, count: toppled.length, pan });
}

export function showLanding(stage: Stage, table: Table, { move, wave }: Cascade): void {
  const { layout, drawn } = table;
  const { players } = table.match.get().record;
  const { stolen, grains } = move.waves[wave];
  grains.forEach((count, cell) => {
    if (count > 0 && count !== drawn.grains[cell]) stage.Cell[table.cells[cell]].bump = 0.7;
  });
  if (stolen.length === 0) return;

  for (const cell of stolen.slice(0, MOST_BURSTING_CELLS)) {
    const color = seatColor(table, drawn.owners[cell]);
    const spray = { color, size: layout.pitch * 0.22, count: 5, speed: layout.pitch * 2.8 };
    burst(stage, SPARKLES, { ...cellCentre(layout, cell), ...spray });
  }
  for (const victim of new Set(stolen.map((cell) => drawn.owners[cell]))) {
    reactAll(stage, players[victim].cat, 'shocked', 1.4);
  }
  reactAll(stage, players[move.seat].cat, wave < 2 ? 'smug' : 'joy', 1.4);
  stage.cues.push({ name: 'steal', count: stolen.length, pan: cellPan(layout, stolen[0]) });
}

/** The end of a move: the burst from its last toppled cell, and how the cats take it. */
export function showOutcome(stage: Stage, table: Table, move: Move): void {
  const lastToppled = move.waves.at(-1)?.toppled.at(-1);
  if (lastToppled === undefined) return;
  const { players } = table.match.get().record;
  const centre = cellCentre(table.layout, lastToppled);
  const power = Math.min(move.waves.length, 10);
  const speed = 190 + power * 42;
  const color = seatColor(table, move.seat);
  shakeBoard(stage, table, power * 0.06);
  burst(stage, PAWS, { ...centre, color, size: 24, count: power * 2.2, speed });
  burst(stage, SPARKLES, { ...centre, color: GOLD, size: 20, count: power * 2.4, speed });
  burst(stage, SPARKLES, { ...centre, color: WHITE, size: 14, count: power, speed: speed * 1.3 });

  if (cellsStolen(move).length < BIG_STEAL) return;
  const before = countCells(move.before, players.length);
  countCells(move.after, players.length).forEach((count, seat) => {
    if (count < before[seat]) reactAll(stage, players[seat].cat, 'crying', 2.2);
  });
  reactAll(stage, players[move.seat].cat, 'joy', 1.6);
}

/** It is a loss only when people played and the computer beat them all. */
export function showVerdict(stage: Stage, table: Table, { after: { status } }: Move): void {
  if (status.kind === 'next') return;
  const { players } = table.match.get().record;
  const beaten = winnersOf(status).every((seat) => players[seat].level !== null);
  const lost = beaten && players.some((player) => player.level === null);
  const outcome = status.kind === 'draw' ? 'draw' : 'win';
  stage.cues.push({ name: lost ? 'loss' : outcome });
}

/** Shakes do not add up, and shrink with the cells: a fine grid that shakes hard flickers. */
function shakeBoard(stage: Stage, { layout }: Table, strength: number): void {
  const wanted = strength * Math.min(1, layout.pitch / FULL_SHAKE_PITCH);
  shake(stage, Math.max(0, wanted - stage.shake.strength));
}
