import { useLayoutEffect } from 'preact/hooks';
import type { Scene } from '../../engine/scene';
import { useServices } from '../services';

const USUAL_TEXT_PIXELS = 16;

/** Gives the canvas to a scene for as long as the component lives. */
export function useScene(scene: Scene): void {
  const { stage, wake } = useServices();
  useLayoutEffect(() => {
    const { fontSize } = getComputedStyle(document.documentElement);
    scene.world.drawList.textScale = parseFloat(fontSize) / USUAL_TEXT_PIXELS;
    stage.scene = scene;
    wake();
    return () => {
      if (stage.scene === scene) stage.scene = null;
      wake();
    };
  }, [scene]);
}
