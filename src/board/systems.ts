import { AfterglowSystem } from './afterglow-system';
import { CascadeSystem } from './cascade-system';
import { CelebrationSystem } from './celebration';
import { CellSystem } from './cells';
import { FlightSystem } from './flights';
import { GrainSystem } from './grain-system';
import { MarkerSystem } from './marker-system';
import type { Stage } from './stage';
import { ViewSystem } from './view-system';

/** The board's part of a frame. It is fetched with the first board, to keep the intro small. */
export function runBoardSystems(stage: Stage): void {
  const firstMark = stage.drawList.count;
  CascadeSystem(stage);
  CellSystem(stage);
  GrainSystem(stage);
  FlightSystem(stage);
  MarkerSystem(stage);
  ViewSystem(stage, firstMark);
  CelebrationSystem(stage);
  AfterglowSystem(stage);
}
