import { createBufferFromTypedArray } from 'twgl.js';
import marksFragment from '../../shaders/marks.frag?raw';
import marksVertex from '../../shaders/marks.vert?raw';
import { LAYER_COUNT, type Look } from '../core/draw-list';
import { liveEntities } from '../engine/entities';
import type { World } from '../engine/world';
import { Atlas } from './atlas';
import { createBlankTexture, createShader, type GL, type Shader } from './gl';
import { FLOATS_PER_MARK, packLook, TEXELS_PER_MARK } from './packing';

/** As in shaders/marks.vert. */
const MARKS_PER_ROW = 128;
const ROWS = 64;
const MOST_MARKS = MARKS_PER_ROW * ROWS;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const SOFTENING = 0.75;
const INVISIBLE = 1 / 255;

export type BatchView = {
  readonly view: readonly [number, number];
  readonly offset: readonly [number, number];
  readonly pixelRatio: number;
};

interface PackedLayer {
  readonly data: Float32Array;
  count: number;
}

/** Gathers a frame's marks by layer, and draws them all in one call. */
export class Batch {
  private readonly use: Shader;
  private readonly atlas: Atlas;
  private readonly texture: WebGLTexture;
  private readonly data = new Float32Array(MOST_MARKS * FLOATS_PER_MARK);
  private readonly layers: readonly PackedLayer[];
  /** Where each layer's marks begin among those uploaded, and lastly where all end. */
  private readonly starts = Array.from({ length: LAYER_COUNT + 1 }, () => 0);

  constructor(private readonly gl: GL) {
    this.use = createShader(gl, marksVertex, marksFragment, ['marks', 'atlas']);
    this.atlas = new Atlas(gl);
    this.layers = Array.from({ length: LAYER_COUNT }, () => ({
      data: new Float32Array(MOST_MARKS * FLOATS_PER_MARK),
      count: 0,
    }));
    this.texture = createBlankTexture(
      gl,
      gl.RGBA32F,
      gl.NEAREST,
      MARKS_PER_ROW * TEXELS_PER_MARK,
      ROWS,
    );
    const indices = new Uint16Array(MOST_MARKS * QUAD_CORNERS.length).map(
      (_, index) => Math.floor(index / 6) * 4 + QUAD_CORNERS[index % 6],
    );
    // The only buffer there is, so it stays bound.
    createBufferFromTypedArray(gl, indices, gl.ELEMENT_ARRAY_BUFFER);
  }

  upload(world: World, pixelRatio: number): void {
    const { gl } = this;
    this.packWholeFrame(world, pixelRatio);
    const rows = Math.ceil(this.joinLayers() / MARKS_PER_ROW);
    if (rows === 0) return;

    const width = MARKS_PER_ROW * TEXELS_PER_MARK;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.FLOAT, this.data);
  }

  /** Draws the layers from `first` up to, but not including, `end`. */
  draw(view: BatchView, first: number, end: number): void {
    const { gl, starts } = this;
    const indices = (starts[end] - starts[first]) * QUAD_CORNERS.length;
    const skipped = starts[first] * QUAD_CORNERS.length * Uint16Array.BYTES_PER_ELEMENT;
    if (indices === 0) return;
    this.use([this.texture, this.atlas.texture], view);
    gl.drawElements(gl.TRIANGLES, indices, gl.UNSIGNED_SHORT, skipped);
  }

  /** An atlas that starts again voids what was packed before, so the frame is packed anew. */
  private packWholeFrame(world: World, pixelRatio: number): void {
    const { atlas } = this;
    atlas.beginFrame();
    for (let attempt = 1; ; attempt++) {
      const { generation } = atlas;
      this.pack(world, pixelRatio);
      if (atlas.generation === generation) return;
      // If even this one frame does not fit, a softer picture is better than a wrong one.
      if (attempt > 1) atlas.largest = Math.ceil(atlas.largest * SOFTENING);
    }
  }

  private pack(world: World, pixelRatio: number): void {
    const { Position, Look, drawList } = world;
    // Taken off here, as the GPU's floats are too coarse for places far along a scrolling world.
    const { x, y } = world.camera.scroll;
    const entities = liveEntities(world, Position, Look);
    for (let layer = 0; layer < LAYER_COUNT; layer++) this.layers[layer].count = 0;
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      this.add(Look[entity], Position.x[entity] - x, Position.y[entity] - y, pixelRatio);
    }
    for (let index = 0; index < drawList.count; index++) {
      const mark = drawList.marks[index];
      this.add(mark, mark.x - x, mark.y - y, pixelRatio);
    }
  }

  private add(look: Look, x: number, y: number, pixelRatio: number): void {
    if (look.alpha < INVISIBLE || look.width <= 0 || look.drawing?.parts.length === 0) return;
    const layer = this.layers[look.layer];
    const start = layer.count++ * FLOATS_PER_MARK;
    layer.data[start] = x;
    layer.data[start + 1] = y;
    packLook(look, layer.data, start, this.atlas, pixelRatio);
  }

  /** Returns the number of marks. Those that do not fit are left out, from the front layers. */
  private joinLayers(): number {
    let joined = 0;
    for (let layer = 0; layer < LAYER_COUNT; layer++) {
      const { data, count } = this.layers[layer];
      const kept = Math.min(count, MOST_MARKS - joined);
      if (kept > 0)
        this.data.set(data.subarray(0, kept * FLOATS_PER_MARK), joined * FLOATS_PER_MARK);
      joined += kept;
      this.starts[layer + 1] = joined;
    }
    return joined;
  }
}
