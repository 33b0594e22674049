import {
  bindFramebufferInfo,
  createFramebufferInfo,
  createProgramInfo,
  type FramebufferInfo,
  type ProgramInfo,
  resizeFramebufferInfo,
  setUniforms,
} from 'twgl.js';
import screenVertex from '../../shaders/screen.vert?raw';

export type GL = WebGL2RenderingContext;

/** A texture that can be drawn into. */
export interface Target extends FramebufferInfo {
  readonly texture: WebGLTexture;
}

/** Fills a target, or the canvas for null, with one fragment shader. */
export type ScreenPass = (target: Target | null, uniforms: Record<string, unknown>) => void;

export function compile(gl: GL, vertex: string, fragment: string): ProgramInfo {
  const program: ProgramInfo | null = createProgramInfo(gl, [vertex, fragment]);
  if (!program) throw new Error('a shader did not compile');
  return program;
}

export function createScreenPass(gl: GL, fragment: string): ScreenPass {
  const program = compile(gl, screenVertex, fragment);
  return (target, uniforms) => {
    bindFramebufferInfo(gl, target);
    gl.useProgram(program.program);
    setUniforms(program, uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

// Eight bits a channel: half-float targets cost half as much again, for little that shows.
function targetFormat(gl: GL): { format: number; minMag: number; wrap: number }[] {
  return [{ format: gl.RGBA, minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE }];
}

export function createTarget(gl: GL): Target {
  const target = createFramebufferInfo(gl, targetFormat(gl), 1, 1);
  return Object.assign(target, { texture: target.attachments[0] });
}

export function fitTarget(gl: GL, target: Target, width: number, height: number): void {
  const columns = Math.max(1, Math.round(width));
  const rows = Math.max(1, Math.round(height));
  if (target.width === columns && target.height === rows) return;
  resizeFramebufferInfo(gl, target, targetFormat(gl), columns, rows);
}
