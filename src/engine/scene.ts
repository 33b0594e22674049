import type { World } from './world';

/** A world of its own that takes the stage's place on the canvas, such as a café game. */
export interface Scene {
  readonly world: World;
  /** Runs and paints a frame, and has it drawn. `world.moving` tells whether it needs another. */
  update(seconds: number, draw?: () => void): void;
}

/** Lends the scene the window and the player's settings, and runs it. */
export function SceneSystem(stage: World, scene: Scene, draw?: () => void): void {
  const { world } = scene;
  world.width = stage.width;
  world.height = stage.height;
  world.calm = stage.calm;
  world.detail = stage.detail;
  world.moving = false;
  world.drawList.clear();
  scene.update(stage.delta, draw);
}
