import { GOLD } from '../art/palette';
import { WHITE } from '../core/color';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../engine/particle-styles';
import { burst, emit } from '../engine/particles';
import { shake } from '../engine/shake-system';
import type { Cell } from '../rules/grid';
import { cellsStolen, type Move } from '../rules/move';
import { countCells, NOBODY } from '../rules/position';
import { reactAll } from './cats';
import { cellCentre, cellPan } from './layout';
import { type Cascade, type Playback, seatColor } from './playback';
import type { Stage } from './stage';
import { isFastWave } from './wave-timing';

/** In a wide wave only this many cells throw rings and embers. */
const MOST_BURSTING_CELLS = 5;
const RUMBLE = 0.4;
const FULL_SHAKE_PITCH = 70;
const BIG_STEAL = 4;

export function showDrop(stage: Stage, playback: Playback, { cell, seat, dropped }: Move): void {
  const { layout } = playback;
  const centre = cellCentre(layout, cell);
  const color = seatColor(playback, seat);
  stage.Cell[playback.cells[cell]].bump = 1;
  Object.assign(stage.focus, centre);
  emit(stage, RING, { ...centre, color, size: layout.pitch * 0.3, alpha: 0.7 });
  const size = layout.pitch * 0.2;
  burst(stage, EMBER, { ...centre, color, size, count: 7, speed: layout.pitch * 2.6 });
  stage.cues.push({ name: 'drop', step: dropped.grains[cell], pan: cellPan(layout, cell) });
}

export function showRefusal(stage: Stage, playback: Playback, cell: Cell): void {
  stage.Cell[playback.cells[cell]].refusal = 1;
  Object.assign(stage.focus, cellCentre(playback.layout, cell));
  const owner = playback.board.owners[cell];
  if (owner !== NOBODY) reactAll(stage, playback.cats[owner], 'grumpy', 1.1);
  stage.cues.push({ name: 'refuse', pan: cellPan(playback.layout, cell) });
}

export function showTopple(
  stage: Stage,
  playback: Playback,
  { move, wave, seconds }: Cascade,
): void {
  const { layout } = playback;
  const { pitch } = layout;
  const { toppled } = move.waves[wave];
  const color = seatColor(playback, move.seat);
  const slow = !isFastWave(seconds[wave]);
  const stride = Math.ceil(toppled.length / (slow ? MOST_BURSTING_CELLS : 2));
  for (let index = 0; index < toppled.length; index += stride) {
    const centre = cellCentre(layout, toppled[index]);
    if (slow && stage.glows)
      emit(stage, FLASH, { ...centre, color, size: pitch * 1.9, alpha: 0.5 });
    if (stage.glows || (slow && index === 0)) {
      emit(stage, RING, { ...centre, color, size: pitch * 0.62, alpha: slow ? 0.9 : 0.4 });
    }
    burst(stage, EMBER, { ...centre, color, size: pitch * 0.24, count: 8, speed: pitch * 5.5 });
  }
  for (const cell of toppled) stage.Cell[playback.cells[cell]].heat = 1;
  Object.assign(stage.focus, cellCentre(layout, toppled[0]));
  shakeBoard(stage, playback, slow ? Math.min(0.6, 0.3 + wave * 0.07) : RUMBLE);
  const pan = cellPan(layout, toppled[0]);
  stage.cues.push({ name: 'topple', step: wave, count: toppled.length, pan });
}

export function showLanding(stage: Stage, playback: Playback, { move, wave }: Cascade): void {
  const { layout, board, cats } = playback;
  const { stolen, grains } = move.waves[wave];
  grains.forEach((count, cell) => {
    if (count > 0 && count !== board.grains[cell]) stage.Cell[playback.cells[cell]].bump = 0.7;
  });
  if (stolen.length === 0) return;

  for (const cell of stolen.slice(0, MOST_BURSTING_CELLS)) {
    const color = seatColor(playback, board.owners[cell]);
    const spray = { color, size: layout.pitch * 0.22, count: 5, speed: layout.pitch * 2.8 };
    burst(stage, SPARKLES, { ...cellCentre(layout, cell), ...spray });
  }
  for (const victim of new Set(stolen.map((cell) => board.owners[cell]))) {
    reactAll(stage, cats[victim], 'shocked', 1.4);
  }
  reactAll(stage, cats[move.seat], wave < 2 ? 'smug' : 'joy', 1.4);
  stage.cues.push({ name: 'steal', count: stolen.length, pan: cellPan(layout, stolen[0]) });
}

/** The end of a move: the burst from its last toppled cell, and how the cats take it. */
export function showOutcome(stage: Stage, playback: Playback, move: Move): void {
  const lastToppled = move.waves.at(-1)?.toppled.at(-1);
  if (lastToppled === undefined) return;
  const { cats } = playback;
  const centre = cellCentre(playback.layout, lastToppled);
  const power = Math.min(move.waves.length, 10);
  const speed = 190 + power * 42;
  const color = seatColor(playback, move.seat);
  shakeBoard(stage, playback, power * 0.06);
  burst(stage, PAWS, { ...centre, color, size: 24, count: power * 2.2, speed });
  burst(stage, SPARKLES, { ...centre, color: GOLD, size: 20, count: power * 2.4, speed });
  burst(stage, SPARKLES, { ...centre, color: WHITE, size: 14, count: power, speed: speed * 1.3 });

  if (cellsStolen(move).length < BIG_STEAL) return;
  const before = countCells(move.before, cats.length);
  countCells(move.after, cats.length).forEach((count, seat) => {
    if (count < before[seat]) reactAll(stage, cats[seat], 'crying', 2.2);
  });
  reactAll(stage, cats[move.seat], 'joy', 1.6);
}

/**
 * Shakes do not add up, and shrink with the cells: a fine grid that shakes hard flickers, as does
 * any grid with no afterglow to soften it.
 */
function shakeBoard(stage: Stage, { layout }: Playback, strength: number): void {
  if (!stage.glows) return;
  const wanted = strength * Math.min(1, layout.pitch / FULL_SHAKE_PITCH);
  shake(stage, Math.max(0, wanted - stage.shake.strength));
}
