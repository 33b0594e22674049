import { AudioSystem, type CuePlayer } from '../audio/audio-system';
import { AtomSystem } from '../board/atom-system';
import { CatSystem } from '../board/cats';
import type { Stage } from '../board/stage';
import { MotionSystem } from '../engine/motion-system';
import { ParticleSystem } from '../engine/particles';
import { SceneSystem } from '../engine/scene';
import { ShakeSystem } from '../engine/shake-system';
import { SkySystem } from '../engine/sky-system';
import type { Quality } from '../render/quality';
import { RenderSystem } from '../render/render-system';
import type { Renderer } from '../render/renderer';

/** The whole of one frame. */
export function runSystems(
  stage: Stage,
  renderer: Renderer,
  player: CuePlayer,
  quality: Quality,
): void {
  const world = stage.scene?.world ?? stage;
  const draw = (): void => RenderSystem(world, renderer, quality);
  if (stage.scene) SceneSystem(stage, stage.scene, draw);
  else {
    runStageSystems(stage);
    draw();
  }
  AudioSystem(world, player);
  stage.moving = world.moving;
}

function runStageSystems(stage: Stage): void {
  stage.table?.runSystems();

  SkySystem(stage);
  stage.boardSystems?.();
  AtomSystem(stage);
  CatSystem(stage);

  MotionSystem(stage);
  ParticleSystem(stage);
  ShakeSystem(stage);
}
