import { type Playback, showMarkers } from '../board/playback';
import type { Stage } from '../board/stage';
import type { MatchController } from '../match/controller';
import type { Aim } from './aim';

const TICKING_SECONDS = 3;

export function AISystem(stage: Stage, controller: MatchController, now: number): void {
  controller.runComputer(now);
  if (controller.awaitsComputer) stage.moving = true;
}

export function ClockSystem(stage: Stage, controller: MatchController, now: number): void {
  const before = controller.view.get().secondsLeft;
  controller.runClock(now);
  if (!controller.clockRuns) return;
  stage.moving = true;
  const { secondsLeft } = controller.view.get();
  if (secondsLeft < before && secondsLeft <= TICKING_SECONDS) stage.cues.push({ name: 'tap' });
}

export function AimSystem(
  stage: Stage,
  controller: MatchController,
  aim: Aim,
  playback: Playback,
): void {
  aim.advance(stage.delta);
  if (aim.awaitsHold) stage.moving = true;
  const { hint } = controller.view.get();
  const { preview } = aim.view.get();
  showMarkers(playback, { pointed: aim.pointed, preview, hint: hint === 'coming' ? null : hint });
}
