import type { Drawing, Part } from '../core/drawing';
import { createBlankTexture, type GL } from './gl';
import { Shelves } from './shelves';

const ATLAS_SIZE = 2048;
const SMALLEST_SPRITE = 16;
const LARGEST_SPRITE = 768;
/** Clear pixels around a sprite, so that filtering never reads its neighbour. */
const GUTTER = 2;

/** Left, top, right and bottom, as shares of the atlas. */
export type Region = readonly [number, number, number, number];

/** Paints vector drawings into one texture, each at about the size at which it is asked for. */
export class Atlas {
  readonly texture: WebGLTexture;
  /** Goes up whenever the atlas fills and starts again, which voids every region given out. */
  generation = 0;
  /** The most pixels along a sprite's longer side. */
  largest = LARGEST_SPRITE;

  private readonly brush: CanvasRenderingContext2D;
  private regions = new WeakMap<Drawing, Region[]>();
  private shelves = new Shelves(ATLAS_SIZE);

  constructor(private readonly gl: GL) {
    this.texture = createBlankTexture(gl, gl.RGBA8, gl.LINEAR, ATLAS_SIZE, ATLAS_SIZE);
    // In main memory, since each picture is read straight back for its upload.
    const brush = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!brush) throw new Error('no 2D canvas for the atlas');
    this.brush = brush;
  }

  /** `pixels` is the drawing's longer side on the screen, in device pixels. */
  regionOf(drawing: Drawing, pixels: number): Region {
    // Sizes go up by doubling: linear filtering shrinks cleanly by up to a half.
    const sizeClass = Math.max(0, Math.ceil(Math.log2(pixels / SMALLEST_SPRITE)));
    const known = this.regions.get(drawing)?.[sizeClass];
    if (known) return known;
    const region = this.add(drawing, Math.min(this.largest, SMALLEST_SPRITE * 2 ** sizeClass));
    const sizes = this.regions.get(drawing) ?? [];
    sizes[sizeClass] = region;
    this.regions.set(drawing, sizes);
    return region;
  }

  private add(drawing: Drawing, pixels: number): Region {
    const { gl, brush } = this;
    const scale = pixels / Math.max(drawing.width, drawing.height);
    const width = Math.ceil(drawing.width * scale) + 2 * GUTTER;
    const height = Math.ceil(drawing.height * scale) + 2 * GUTTER;
    brush.canvas.width = width;
    brush.canvas.height = height;
    brush.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    paint(brush, drawing);

    const [left, top] = this.reserve(width, height);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, brush.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return [
      (left + GUTTER) / ATLAS_SIZE,
      (top + GUTTER) / ATLAS_SIZE,
      (left + width - GUTTER) / ATLAS_SIZE,
      (top + height - GUTTER) / ATLAS_SIZE,
    ];
  }

  private reserve(width: number, height: number): [number, number] {
    const corner = this.shelves.reserve(width, height);
    if (corner) return corner;
    this.generation++;
    this.regions = new WeakMap();
    this.shelves = new Shelves(ATLAS_SIZE);
    return this.reserve(width, height);
  }
}

function paint(brush: CanvasRenderingContext2D, drawing: Drawing): void {
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  for (const part of drawing.parts) {
    const path = new Path2D(part.d);
    brush.globalAlpha = part.opacity ?? 1;
    if (part.text !== undefined) {
      paintText(brush, part, part.text);
      continue;
    }
    if (part.fill) {
      brush.fillStyle = part.fill;
      brush.fill(path);
    }
    if (part.stroke) {
      brush.strokeStyle = part.stroke;
      brush.lineWidth = part.strokeWidth ?? 1;
      brush.stroke(path);
    }
  }
}

function paintText(brush: CanvasRenderingContext2D, part: Part, text: string): void {
  brush.font = '700 20px Orbitron, system-ui, sans-serif';
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = part.fill ?? 'transparent';
  brush.strokeStyle = part.stroke ?? 'transparent';
  brush.lineWidth = part.strokeWidth ?? 1;
  brush.strokeText(text, 0, 1);
  brush.fillText(text, 0, 1);
}
