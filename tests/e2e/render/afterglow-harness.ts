import { bindFramebufferInfo } from 'twgl.js';
import { createAfterglow } from '../../../src/render/afterglow';
import { createTarget, fitTarget } from '../../../src/render/gl';

/** The exposure's brightness in each frame of two seconds, as the scene jumps between greys. */
export function expose({ from, to, rate, afterglow }): number[] {
  const gl = document.createElement('canvas').getContext('webgl2');
  const smear = createAfterglow(gl);
  const scene = createTarget(gl);
  fitTarget(gl, scene, 4, 4);
  gl.enable(gl.BLEND);

  function frame(grey: number): number {
    const pixel = new Uint8Array(4);
    bindFramebufferInfo(gl, scene);
    gl.clearColor(grey / 255, grey / 255, grey / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    bindFramebufferInfo(gl, smear(scene, { afterglow, delta: 1 / rate }));
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return pixel[0];
  }

  frame(from);
  return Array.from({ length: 2 * rate }, () => frame(to));
}
