import { bindFramebufferInfo, type FramebufferInfo } from 'twgl.js';
import type { GL } from './gl';

/** Each texture stays bound to a unit of its own, so that a frame binds none. */
export const Unit = {
  marks: 0,
  atlas: 1,
  nebula: 2,
  scene: 3,
  exposure: 4,
  bright: 5,
  glow: 6,
  walls: 7,
  shade: 8,
} as const;

/** A texture that can be drawn into. */
export interface Target extends FramebufferInfo {
  readonly unit: number;
  /** Whether it holds ever smaller copies of itself. */
  readonly mipmapped: boolean;
  texture: WebGLTexture | null;
}

export interface TextureShape {
  readonly format: number;
  readonly filter: number;
  readonly width: number;
  readonly height: number;
  readonly mipmapped?: boolean;
}

/** Makes the unit's texture the one that the next upload goes to. */
export function selectUnit(gl: GL, unit: number): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
}

/** twgl's own loader handles every kind of source, and would take a fifteenth of the first load. */
export function createBlankTexture(
  gl: GL,
  unit: number,
  { format, filter, width, height, mipmapped }: TextureShape,
): WebGLTexture {
  const texture = gl.createTexture();
  const levels = mipmapped ? 32 - Math.clz32(Math.max(width, height)) : 1;
  const shrinking = mipmapped ? gl.LINEAR_MIPMAP_NEAREST : filter;
  selectUnit(gl, unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrinking);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** It has no texture until `fitTarget` gives it a size. */
export function createTarget(gl: GL, unit: number, mipmapped: boolean = false): Target {
  const framebuffer = gl.createFramebuffer();
  return { framebuffer, attachments: [], unit, mipmapped, texture: null, width: 0, height: 0 };
}

export function fitTarget(gl: GL, target: Target, width: number, height: number): void {
  const columns = Math.max(1, Math.round(width));
  const rows = Math.max(1, Math.round(height));
  if (target.width === columns && target.height === rows) return;
  gl.deleteTexture(target.texture);
  target.width = columns;
  target.height = rows;
  // Eight bits a channel: half-float targets cost half as much again, for little that shows.
  const shape = { ...target, format: gl.RGBA8, filter: gl.LINEAR };
  target.texture = createBlankTexture(gl, target.unit, shape);
  bindFramebufferInfo(gl, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
}
