import { addComponent, type EntityId } from 'bitecs';
import { grainDrawing } from '../art/grains';
import { createLook, Layer } from '../core/draw-list';
import { lerp } from '../core/geometry';
import { liveEntities } from '../engine/entities';
import { setVector, spawnVisible } from '../engine/world';
import { gridOf, NOWHERE } from '../rules/grid';
import { crossesSide } from './ground';
import { cellX, cellY } from './layout';
import { type Cascade, type Playback, seatColor } from './playback';
import type { Stage } from './stage';
import { SWELL_SHARE } from './wave-timing';

const GRAIN_SIZE = 0.36;
const SHORTEST_SEEN_WAVE = 0.06;
const TRAIL = createLook({ shape: 'light', layer: Layer.effects, additive: 1, heat: 0.35 });

/** `delay` is the part of the present frame that passed before the launch. */
export function launchFlights(
  stage: Stage,
  playback: Playback,
  { move, wave, seconds: waveSeconds }: Cascade,
  delay: number,
): void {
  // Such a flight is too brief for any frame to show more than a blur of it.
  if (waveSeconds[wave] < SHORTEST_SEEN_WAVE) return;
  const { rules } = playback;
  const { exits } = gridOf(rules);
  const drawing = grainDrawing(playback.cats[move.seat]);
  const color = seatColor(playback, move.seat);
  const seconds = waveSeconds[wave] * (1 - SWELL_SHARE);
  const progress = -delay / seconds;
  for (const from of move.waves[wave].toppled) {
    for (const [direction, to] of exits[from].entries()) {
      if (to === NOWHERE && rules.limits === 'edge') continue;
      const wraps = crossesSide(playback, from, direction);
      const entity = playback.idleFlights.pop() ?? spawnGrain(stage);
      stage.Flight[entity] = {
        airborne: true,
        from,
        to,
        direction,
        wraps,
        color,
        seconds,
        progress,
      };
      stage.Look[entity].drawing = drawing;
    }
  }
}

export function landFlights(stage: Stage, { idleFlights }: Playback): void {
  for (const entity of liveEntities(stage, stage.Flight)) {
    if (!stage.Flight[entity].airborne) continue;
    stage.Flight[entity].airborne = false;
    stage.Look[entity].alpha = 0;
    idleFlights.push(entity);
  }
}

export function FlightSystem(stage: Stage): void {
  if (!stage.playback) return;
  const { layout } = stage.playback;
  for (const entity of liveEntities(stage, stage.Flight)) {
    const flight = stage.Flight[entity];
    if (!flight.airborne) continue;
    flight.progress = Math.min(1, flight.progress + stage.delta / flight.seconds);
    const { from, to, direction, wraps, progress } = flight;
    const step = layout.geometry.steps[direction];
    const share = wraps ? progress : 1 - (1 - progress) ** 2;
    // Half way, a grain that wraps has faded out at one side and fades in at the other.
    const hasWrapped = wraps && share > 0.5;
    const anchor = hasWrapped ? to : from;
    const offset = layout.pitch * (hasWrapped ? share - 1 : share);
    const travelled = layout.pitch * (hasWrapped ? share - 0.5 : share);
    const x = cellX(layout, anchor) + step.x * offset;
    const y = cellY(layout, anchor) + step.y * offset;
    setVector(stage.Position, entity, x, y);

    const look = stage.Look[entity];
    look.width = layout.pitch * GRAIN_SIZE * (1 + Math.sin(progress * Math.PI) * 0.3);
    look.height = look.width;
    look.angle = progress * Math.PI;
    look.alpha = to === NOWHERE ? 1 - progress : 1;
    if (wraps) look.alpha = Math.min(1, Math.abs(share - 0.5) * 8);
    look.heat = lerp(0.3, 0, progress);
    if (stage.calm) continue;

    const behind = travelled * 0.35;
    const trail = stage.drawList.add(
      TRAIL,
      x - step.x * behind,
      y - step.y * behind,
      travelled * 1.7,
    );
    trail.height = layout.pitch * 0.42;
    trail.angle = Math.atan2(step.y, step.x);
    trail.color = flight.color;
    trail.alpha = look.alpha;
  }
}

function spawnGrain(stage: Stage): EntityId {
  const entity = spawnVisible(stage, { shape: 'sprite', layer: Layer.effects });
  addComponent(stage, entity, stage.Flight);
  return entity;
}
