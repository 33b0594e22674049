import { useLayoutEffect } from 'preact/hooks';
import type { Scene } from '../../engine/scene';
import { useServices } from '../services';

/** Gives the canvas to a scene for as long as the component lives. */
export function useScene(scene: Scene): void {
  const { stage, wake } = useServices();
  useLayoutEffect(() => {
    stage.scene = scene;
    wake();
    return () => {
      if (stage.scene === scene) stage.scene = null;
      wake();
    };
  }, [scene]);
}
