import { createPipeline, type Pipeline } from './pipeline';

export interface Renderer {
  /** Null without WebGL2, and while its context is lost. */
  pipeline: Pipeline | null;
}

const CONTEXT_OPTIONS: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };

/** `onChange` hears whether the canvas can draw: at once, and after each loss and return. */
export function createRenderer(
  canvas: HTMLCanvasElement,
  onChange: (drawing: boolean) => void,
): Renderer {
  const gl = canvas.getContext('webgl2', CONTEXT_OPTIONS);
  const renderer: Renderer = { pipeline: null };

  function rebuild(): void {
    try {
      renderer.pipeline = gl && !gl.isContextLost() ? createPipeline(gl) : null;
    } catch (error) {
      console.warn('Falling back to the plain board:', error);
      renderer.pipeline = null;
    }
    onChange(renderer.pipeline !== null);
  }

  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    rebuild();
  });
  canvas.addEventListener('webglcontextrestored', rebuild);
  rebuild();
  return renderer;
}
