import type { GL } from './gl';

/** Tells whether a frame may be drawn at this pixel ratio yet. */
export type RatioGate = (pixelRatio: number) => boolean;

/**
 * Resizing a canvas blocks the page until the GPU has caught up, and quality steps down just when it
 * is furthest behind. So a new ratio waits for the GPU, and the last picture stays meanwhile.
 */
export function createRatioGate(gl: GL): RatioGate {
  let inUse: number | undefined;
  let fence: WebGLSync | null = null;

  return (pixelRatio) => {
    inUse ??= pixelRatio;
    if (!fence && pixelRatio === inUse) return true;
    fence ??= gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return false;
    gl.deleteSync(fence);
    fence = null;
    inUse = pixelRatio;
    return true;
  };
}
