import { createBufferFromTypedArray } from 'twgl.js';
import marksFragment from '../../shaders/marks.frag?raw';
import marksVertex from '../../shaders/marks.vert?raw';
import { LAYER_COUNT, type Look } from '../core/draw-list';
import { Atlas } from './atlas';
import { createBlankTexture, createShader, type GL, type Shader } from './gl';

// These four mirror shaders/marks.vert.
const MARKS_PER_ROW = 256;
const TEXELS_PER_MARK = 4;
const FLOATS_PER_MARK = TEXELS_PER_MARK * 4;
const SHAPE_NUMBERS = { box: 0, light: 1, sprite: 2, fade: 3 };

const ROWS = 32;
const MOST_MARKS = MARKS_PER_ROW * ROWS;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const SOFTENING = 0.75;
const INVISIBLE = 1 / 255;

export type BatchView = {
  readonly view: readonly [number, number];
  readonly offset: readonly [number, number];
  readonly pixelRatio: number;
};

interface Queue {
  readonly looks: Look[];
  /** The x and y of each look, in turn. */
  readonly places: number[];
  count: number;
}

/** Gathers a frame's marks by layer, and draws them all in one call. */
export class Batch {
  private readonly use: Shader;
  private readonly atlas: Atlas;
  private readonly texture: WebGLTexture;
  private readonly data = new Float32Array(MOST_MARKS * FLOATS_PER_MARK);
  private readonly layers: Queue[];
  /** Where each layer's marks begin among those uploaded, and lastly where all end. */
  private readonly starts = Array.from({ length: LAYER_COUNT + 1 }, () => 0);

  constructor(private readonly gl: GL) {
    this.use = createShader(gl, marksVertex, marksFragment, ['marks', 'atlas']);
    this.atlas = new Atlas(gl);
    this.layers = Array.from({ length: LAYER_COUNT }, () => ({ looks: [], places: [], count: 0 }));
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

  add(look: Look, x: number, y: number): void {
    if (look.alpha < INVISIBLE || look.width <= 0 || look.drawing?.parts.length === 0) return;
    const queue = this.layers[look.layer];
    queue.looks[queue.count] = look;
    queue.places[queue.count * 2] = x;
    queue.places[queue.count * 2 + 1] = y;
    queue.count++;
  }

  /** Sends what was added to the GPU, and begins the next frame's gathering. */
  upload(pixelRatio: number): void {
    const { gl } = this;
    const count = this.packWholeFrame(pixelRatio);
    for (const queue of this.layers) queue.count = 0;
    if (count === 0) return;

    const width = MARKS_PER_ROW * TEXELS_PER_MARK;
    const rows = Math.ceil(count / MARKS_PER_ROW);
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
  private packWholeFrame(pixelRatio: number): number {
    const { atlas } = this;
    for (let attempt = 1; ; attempt++) {
      const { generation } = atlas;
      const count = this.pack(pixelRatio);
      if (atlas.generation === generation) return count;
      // If even this one frame does not fit, a softer picture is better than a wrong one.
      if (attempt > 1) atlas.largest = Math.ceil(atlas.largest * SOFTENING);
    }
  }

  private pack(pixelRatio: number): number {
    let count = 0;
    for (let layer = 0; layer < LAYER_COUNT; layer++) {
      const { looks, places, count: queued } = this.layers[layer];
      for (let index = 0; index < queued && count < MOST_MARKS; index++) {
        const start = count++ * FLOATS_PER_MARK;
        this.data[start] = places[index * 2];
        this.data[start + 1] = places[index * 2 + 1];
        this.packLook(looks[index], start, pixelRatio);
      }
      this.starts[layer + 1] = count;
    }
    return count;
  }

  private packLook(look: Look, start: number, pixelRatio: number): void {
    const { data } = this;
    data[start + 2] = look.width;
    data[start + 3] = look.height;
    data[start + 4] = (look.color >> 16) / 255;
    data[start + 5] = ((look.color >> 8) & 0xff) / 255;
    data[start + 6] = (look.color & 0xff) / 255;
    data[start + 7] = Math.min(1, look.alpha);
    data[start + 8] = look.angle;
    data[start + 9] = SHAPE_NUMBERS[look.shape];
    data[start + 10] = look.additive;
    data[start + 11] = look.heat;
    const pixels = Math.max(look.width, look.height) * pixelRatio;
    const region = look.drawing && this.atlas.regionOf(look.drawing, pixels);
    data[start + 12] = region ? region[0] : look.corner;
    data[start + 13] = region ? region[1] : look.stroke;
    data[start + 14] = region ? region[2] : look.fill;
    data[start + 15] = region ? region[3] : look.halo;
  }
}
