import { AfterglowSystem } from './afterglow-system';
import { CascadeSystem } from './cascade-system';
import { CelebrationSystem } from './celebration';
import { CellSystem } from './cells';
import { FlightSystem } from './flights';
import { GrainSystem } from './grain-system';
import { MarkerSystem } from './marker-system';
import type { Stage } from './stage';

/** The board's part of a frame. It is fetched with the first board, to keep the intro small. */
export function runBoardSystems(stage: Stage): void {
  CascadeSystem(stage);
  CellSystem(stage);
  GrainSystem(stage);
  FlightSystem(stage);
  MarkerSystem(stage);
  CelebrationSystem(stage);
  AfterglowSystem(stage);
}
