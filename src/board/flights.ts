import { grainDrawing } from '../art/grains';
import { createLook, Layer } from '../core/draw-list';
import { lerp } from '../core/geometry';
import { having } from '../engine/entities';
import { attach, setVector, spawnVisible } from '../engine/world';
import { type Cell, gridOf } from '../rules/grid';
import type { Cascade } from './cascade-system';
import { cellX, cellY } from './layout';
import { seatColor } from './seat-color';
import type { Stage } from './stage';
import type { Table } from './table';
import { SWELL_SHARE } from './wave-timing';

const GRAIN_SIZE = 0.36;
const SHORTEST_SEEN_WAVE = 0.06;
const TRAIL = createLook({ shape: 'light', layer: Layer.effects, additive: 1, heat: 0.35 });
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A grain on its way to a neighbour. It is kept in cells, so a resize in mid-air is harmless. */
export interface Flight {
  /** Its place in the table's pool. */
  readonly slot: number;
  from: Cell;
  across: number;
  down: number;
  /** Under flat limits a grain can be thrown off the board. */
  lost: boolean;
}

export function launchFlights(stage: Stage, table: Table, { move, wave, seconds }: Cascade): void {
  // Such a flight is too brief for any frame to show more than a blur of it.
  if (seconds[wave] < SHORTEST_SEEN_WAVE) return;
  const { rules } = move.before;
  const { neighbours } = gridOf(rules);
  const drawing = grainDrawing(table.match.get().record.players[move.seat].cat);
  for (const from of move.waves[wave].toppled) {
    for (const [across, down] of DIRECTIONS) {
      const lost = !neighbours[from].includes(from + across + down * rules.cols);
      if (lost && rules.limits === 'edge') continue;
      const slot = table.airborne++;
      const entity = (table.grains[slot] ??= spawnGrain(stage, slot));
      const flight = stage.Flight[entity];
      flight.from = from;
      flight.across = across;
      flight.down = down;
      flight.lost = lost;
      stage.Look[entity].drawing = drawing;
    }
  }
}

export function FlightSystem(stage: Stage): void {
  const { table } = stage;
  if (!table) return;
  const { layout, cascade } = table;
  const flown = cascade ? (cascade.progress - SWELL_SHARE) / (1 - SWELL_SHARE) : 0;
  const travelled = layout.pitch * (1 - (1 - flown) ** 2);
  const color = cascade ? seatColor(table, cascade.move.seat) : 0;

  for (const entity of having(stage, stage.Flight)) {
    const { slot, from, across, down, lost } = stage.Flight[entity];
    const look = stage.Look[entity];
    look.alpha = 0;
    if (slot >= table.airborne) continue;
    const x = cellX(layout, from) + across * travelled;
    const y = cellY(layout, from) + down * travelled;
    setVector(stage.Position, entity, x, y);
    look.width = layout.pitch * GRAIN_SIZE * (1 + Math.sin(flown * Math.PI) * 0.3);
    look.height = look.width;
    look.angle = flown * Math.PI;
    look.alpha = lost ? 1 - flown : 1;
    look.heat = lerp(0.3, 0, flown);
    if (stage.calm) continue;

    const behind = travelled * 0.35;
    const trail = stage.drawList.add(
      TRAIL,
      x - across * behind,
      y - down * behind,
      travelled * 1.7,
    );
    trail.height = layout.pitch * 0.42;
    trail.angle = across ? 0 : Math.PI / 2;
    trail.color = color;
    trail.alpha = look.alpha;
  }
}

function spawnGrain(stage: Stage, slot: number): number {
  const entity = spawnVisible(stage, { shape: 'sprite', layer: Layer.effects });
  attach(stage, entity, stage.Flight, { slot, from: 0, across: 0, down: 0, lost: false });
  return entity;
}
