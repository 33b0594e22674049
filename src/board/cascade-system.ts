import { patch } from '../core/store';
import type { Move } from '../rules/move';
import { showDrop, showLanding, showOutcome, showTopple, showVerdict } from './effects';
import { launchFlights } from './flights';
import type { Stage } from './stage';
import { settle, type Table } from './table';
import { isFastWave, SWELL_SHARE, waveSeconds } from './wave-timing';

export interface Playback {
  /** As a multiple of the normal speed. */
  readonly speed: number;
  /** A second showing, which announces no result. */
  readonly again: boolean;
}

/** A move's waves being played back. */
export interface Cascade extends Playback {
  readonly move: Move;
  /** The length of each wave. */
  readonly seconds: readonly number[];
  wave: number;
  /** From 0 to 1 through the present wave. */
  progress: number;
  /** Whether the wave's cells have burst, and their grains are in the air. */
  burst: boolean;
  /** Since the page last heard how the chain is going. */
  unreported: number;
}

export function startCascade(stage: Stage, table: Table, move: Move, playback: Playback): void {
  showDrop(stage, table, move);
  const seconds = waveSeconds(move.waves.length).map((normal) => normal / playback.speed);
  const cascade = { ...playback, move, seconds, wave: 0, progress: 0, burst: false, unreported: 0 };
  if (move.waves.length === 0 || playback.speed === Infinity) {
    skip(stage, table, cascade);
    return;
  }
  table.cascade = cascade;
  table.drawn = move.dropped;
  patch(table.view, { shown: move.dropped, busy: true, chain: 0, refusal: null, selected: null });
}

export function skipCascade(stage: Stage, table: Table): void {
  if (table.cascade) skip(stage, table, table.cascade);
}

/** Goes by the clock, so a slow frame passes several waves and a chain always takes as long. */
export function CascadeSystem(stage: Stage): void {
  const { table } = stage;
  let secondsLeft = stage.delta;
  while (table?.cascade) {
    const { cascade } = table;
    const seconds = cascade.seconds[cascade.wave];
    const milestone = cascade.burst ? 1 : SWELL_SHARE;
    const needed = (milestone - cascade.progress) * seconds;
    stage.moving = true;
    if (needed > secondsLeft) {
      cascade.progress += secondsLeft / seconds;
      return;
    }
    secondsLeft -= needed;
    if (cascade.burst) land(stage, table, cascade);
    else topple(stage, table, cascade);
  }
}

function topple(stage: Stage, table: Table, cascade: Cascade): void {
  cascade.burst = true;
  cascade.progress = SWELL_SHARE;
  launchFlights(stage, table, cascade);
  showTopple(stage, table, cascade);
  if (!isFastWave(cascade.seconds[cascade.wave])) patch(table.view, { chain: cascade.wave + 1 });
}

function land(stage: Stage, table: Table, cascade: Cascade): void {
  const { move } = cascade;
  showLanding(stage, table, cascade);
  table.airborne = 0;
  table.drawn = move.waves[cascade.wave];
  // Nobody can read scores that change at every fast wave, and each change costs a page layout.
  cascade.unreported += cascade.seconds[cascade.wave];
  if (!isFastWave(cascade.unreported)) {
    cascade.unreported = 0;
    patch(table.view, { shown: table.drawn, chain: cascade.wave + 1 });
  }
  cascade.wave++;
  cascade.progress = 0;
  cascade.burst = false;
  if (cascade.wave === move.waves.length) finish(stage, table, cascade);
}

/** One topple is still heard for all that were not seen. */
function skip(stage: Stage, table: Table, cascade: Cascade): void {
  const { waves } = cascade.move;
  if (waves.length > 0) stage.cues.push({ name: 'topple', step: waves.length - 1 });
  finish(stage, table, cascade);
}

function finish(stage: Stage, table: Table, { move, again }: Cascade): void {
  showOutcome(stage, table, move);
  if (!again) showVerdict(stage, table, move);
  settle(table);
}
