import { removeEntity } from 'bitecs';
import { clearParticles } from '../engine/particles';
import { spawnCells } from './cells';
import { landFlights } from './flights';
import type { Playback } from './playback';
import type { Stage } from './stage';
import { runBoardSystems } from './systems';

export function openPlayback(stage: Stage, playback: Playback): void {
  if (stage.playback) closePlayback(stage, stage.playback);
  stage.playback = playback;
  stage.boardSystems = () => runBoardSystems(stage);
  spawnCells(stage, playback);
}

export function closePlayback(stage: Stage, playback: Playback): void {
  interruptPlayback(stage, playback);
  for (const entities of [playback.cells, playback.idleFlights]) {
    entities.splice(0).forEach((entity) => removeEntity(stage, entity));
  }
  if (stage.playback === playback) stage.playback = null;
}

/** Leaves nothing of a chain behind: no grain, spark, shake or sound. */
export function interruptPlayback(stage: Stage, playback: Playback): void {
  if (stage.playback !== playback) return;
  playback.cascade = null;
  landFlights(stage, playback);
  stage.shake.strength = 0;
  stage.afterglow = 0;
  stage.cues.length = 0;
  clearParticles(stage);
}
