import {
  bindFramebufferInfo,
  createProgram,
  createUniformSetters,
  type FramebufferInfo,
} from 'twgl.js';
import screenVertex from '../../shaders/screen.vert?raw';

export type GL = WebGL2RenderingContext;

/** A texture that can be drawn into. */
export interface Target extends FramebufferInfo {
  texture: WebGLTexture | null;
}

type Textures = readonly (WebGLTexture | null)[];
/** A list must not be changed once it has been given. */
type Uniform = number | readonly number[] | Float32Array;
type Uniforms = Readonly<Record<string, Uniform>>;

/** Makes a program current, with a texture for each of its samplers, in order. */
export type Shader = (textures: Textures, uniforms?: Uniforms) => void;

/** Fills a target, or the canvas for null, with one fragment shader. */
export type ScreenPass = (target: Target | null, textures: Textures, uniforms?: Uniforms) => void;

function isSame(old: Uniform | undefined, value: Uniform): boolean {
  if (typeof old !== 'object' || typeof value !== 'object') return old === value;
  return value.every((part, index) => part === old[index]);
}

/**
 * Samplers get their units once, and a uniform is sent only when it changes: WebGL calls are the
 * larger part of a quiet frame.
 */
export function createShader(
  gl: GL,
  vertex: string,
  fragment: string,
  samplers: readonly string[],
): Shader {
  // Not `createProgramInfo`, which brings attributes and uniform blocks that no shader here has.
  const program: WebGLProgram | undefined = createProgram(gl, [vertex, fragment]);
  if (!program) throw new Error('a shader did not compile');
  const setters = createUniformSetters(gl, program);
  gl.useProgram(program);
  samplers.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
  const sent: Record<string, Uniform> = {};
  return (textures, uniforms) => {
    gl.useProgram(program);
    // Downwards, so that the first unit is left active, as everything else expects.
    for (let unit = textures.length - 1; unit >= 0; unit--) {
      if (textures.length > 1) gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, textures[unit]);
    }
    for (const name in uniforms) {
      if (!isSame(sent[name], uniforms[name])) setters[name](uniforms[name]);
      sent[name] = uniforms[name];
    }
  };
}

export function createScreenPass(
  gl: GL,
  fragment: string,
  samplers: readonly string[] = ['source'],
): ScreenPass {
  const use = createShader(gl, screenVertex, fragment, samplers);
  return (target, textures, uniforms) => {
    bindFramebufferInfo(gl, target);
    use(textures, uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

/**
 * Makes a texture and leaves it bound. twgl's own loader handles every kind of source, and for
 * that would take a fifteenth of the first load's budget.
 */
export function createBlankTexture(
  gl: GL,
  format: number,
  filter: number,
  width: number,
  height: number,
): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** It has no texture until `fitTarget` gives it a size. */
export function createTarget(gl: GL): Target {
  return {
    framebuffer: gl.createFramebuffer(),
    attachments: [],
    texture: null,
    width: 0,
    height: 0,
  };
}

export function fitTarget(gl: GL, target: Target, width: number, height: number): void {
  const columns = Math.max(1, Math.round(width));
  const rows = Math.max(1, Math.round(height));
  if (target.width === columns && target.height === rows) return;
  gl.deleteTexture(target.texture);
  // Eight bits a channel: half-float targets cost half as much again, for little that shows.
  target.texture = createBlankTexture(gl, gl.RGBA8, gl.LINEAR, columns, rows);
  target.width = columns;
  target.height = rows;
  bindFramebufferInfo(gl, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
}
