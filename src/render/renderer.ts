import type { GL } from './gl';
import { createPipeline, type Pipeline } from './pipeline';

export interface Renderer {
  /** Replaced when its context is lost for good. */
  canvas: HTMLCanvasElement;
  gl: GL | null;
  /** Null without WebGL2, and while its context is lost. */
  pipeline: Pipeline | null;
}

const CONTEXT_OPTIONS: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };
/** How long a lost context is waited for. It doubles with each new canvas, to spare a failing GPU. */
const FIRST_PATIENCE_MILLISECONDS = 3000;

/** `onChange` hears whether the canvas can draw: at once, and after each loss and return. */
export function createRenderer(
  canvas: HTMLCanvasElement,
  onChange: (drawing: boolean) => void,
): Renderer {
  const gl = canvas.getContext('webgl2', CONTEXT_OPTIONS);
  const renderer: Renderer = { canvas, gl, pipeline: null };
  let patience = FIRST_PATIENCE_MILLISECONDS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rebuild(): void {
    const lost = renderer.gl?.isContextLost();
    clearTimeout(timer);
    if (lost) timer = setTimeout(replaceCanvas, patience);
    try {
      renderer.pipeline = renderer.gl && !lost ? createPipeline(renderer.gl) : null;
    } catch (error) {
      console.warn('Falling back to the plain board:', error);
      renderer.pipeline = null;
    }
    onChange(renderer.pipeline !== null);
  }

  function onLoss(event: Event): void {
    // Without this the browser never gives the context back.
    event.preventDefault();
    rebuild();
  }

  function watchCanvas(): void {
    renderer.canvas.addEventListener('webglcontextlost', onLoss);
    renderer.canvas.addEventListener('webglcontextrestored', rebuild);
    rebuild();
  }

  function replaceCanvas(): void {
    patience *= 2;
    const fresh = renderer.canvas.cloneNode() as HTMLCanvasElement;
    const context = fresh.getContext('webgl2', CONTEXT_OPTIONS);
    if (!context) return rebuild();
    renderer.canvas.removeEventListener('webglcontextlost', onLoss);
    renderer.canvas.removeEventListener('webglcontextrestored', rebuild);
    renderer.canvas.replaceWith(fresh);
    renderer.canvas = fresh;
    renderer.gl = context;
    watchCanvas();
  }

  watchCanvas();
  return renderer;
}
