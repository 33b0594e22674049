import { bindFramebufferInfo } from 'twgl.js';
import copyFragment from '../../shaders/copy.frag?raw';
import screenVertex from '../../shaders/screen.vert?raw';
import torchlightFragment from '../../shaders/torchlight.frag?raw';
import { channelsOf } from '../core/color';
import type { Point } from '../core/geometry';
import { type Darkness, MOST_TORCHES, type WallGrid } from '../engine/darkness';
import type { BatchView } from './batch';
import { createScreenPass, createShader, createTarget, fitTarget } from './gl';
import type { GL, Target } from './gl';

/** The light is worked out this coarsely whatever the screen, and smoothed as it is stretched. */
const TEXELS_PER_TILE = 3;

/** Lays the darkness over what has been drawn into `scene`. */
export type Torchlight = (
  scene: Target,
  darkness: Darkness,
  view: BatchView,
  scroll: Point,
) => void;

export function createTorchlight(gl: GL): Torchlight {
  const shine = createScreenPass(gl, torchlightFragment, ['walls']);
  const useCopy = createShader(gl, screenVertex, copyFragment, ['source']);
  const grid = createTarget(gl);
  const shade = createTarget(gl);
  let uploaded: WallGrid | null = null;

  function upload(walls: WallGrid): void {
    const { columns, rows, tiles } = walls;
    const texels = Uint32Array.from(tiles);
    fitTarget(gl, grid, columns, rows);
    gl.bindTexture(gl.TEXTURE_2D, grid.texture);
    const bytes = new Uint8Array(texels.buffer);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    uploaded = walls;
  }

  function paintShade({ walls, origin, tileSize, torches, color, ambient }: Darkness): void {
    const places = new Float32Array(MOST_TORCHES * 3);
    const tints = new Float32Array(MOST_TORCHES * 3);
    torches.forEach((torch, index) => {
      const lengths = [torch.x - origin.x, torch.y - origin.y, torch.reach];
      places.set(
        lengths.map((length) => length / tileSize),
        index * 3,
      );
      tints.set(channelsOf(torch.color), index * 3);
    });
    fitTarget(gl, shade, walls.columns * TEXELS_PER_TILE, walls.rows * TEXELS_PER_TILE);
    shine(shade, [grid.texture], {
      grid: [walls.columns, walls.rows],
      torches: places,
      tints,
      night: channelsOf(color),
      ambient,
    });
  }

  return (scene, darkness, { offset, pixelRatio }, scroll) => {
    const { walls, origin, tileSize } = darkness;
    if (walls !== uploaded) upload(walls);
    gl.disable(gl.BLEND);
    paintShade(darkness);
    gl.enable(gl.BLEND);

    const [left, top, width, height] = [
      origin.x - scroll.x + offset[0],
      origin.y - scroll.y + offset[1],
      walls.columns * tileSize,
      walls.rows * tileSize,
    ].map((length) => Math.round(length * pixelRatio));
    bindFramebufferInfo(gl, scene);
    gl.viewport(left, scene.height - top - height, width, height);
    useCopy([shade.texture]);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.viewport(0, 0, scene.width, scene.height);
  };
}
