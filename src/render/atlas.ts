import { type Drawing, type Part, TEXT_FONT } from '../core/drawing';
import { createBlankTexture, type GL } from './gl';
import { type Slot, SpriteCache } from './sprite-cache';

const ATLAS_SIZE = 2048;
const SMALLEST_SPRITE = 16;
const LARGEST_SPRITE = 768;
/** Clear pixels around a sprite, so that filtering never reads its neighbour. */
const GUTTER = 2;

/** Paints vector drawings into one texture, each at about the size at which it is asked for. */
export class Atlas {
  readonly texture: WebGLTexture;
  /** Goes up when nothing can make way and the atlas starts again, which voids every region given out. */
  generation = 0;
  /** The most pixels along a sprite's longer side. */
  largest = LARGEST_SPRITE;

  private readonly brush: CanvasRenderingContext2D;
  private cache = new SpriteCache(ATLAS_SIZE);

  constructor(private readonly gl: GL) {
    this.texture = createBlankTexture(gl, gl.RGBA8, gl.LINEAR, ATLAS_SIZE, ATLAS_SIZE);
    // In main memory, since each picture is read straight back for its upload.
    const brush = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!brush) throw new Error('no 2D canvas for the atlas');
    this.brush = brush;
  }

  beginFrame(): void {
    this.cache.beginFrame();
  }

  /** `pixels` is the drawing's longer side on the screen, in whole device pixels. */
  regionOf(drawing: Drawing, pixels: number): Slot['region'] {
    // Sizes go up by doubling: linear filtering shrinks cleanly by up to a half.
    const sizeClass = 32 - Math.clz32((pixels - 1) / SMALLEST_SPRITE);
    return (this.cache.find(drawing, sizeClass) ?? this.add(drawing, sizeClass)).region;
  }

  private add(drawing: Drawing, sizeClass: number): Slot {
    const { gl, brush } = this;
    const pixels = Math.min(this.largest, SMALLEST_SPRITE * 2 ** sizeClass);
    const scale = pixels / Math.max(drawing.width, drawing.height);
    const width = Math.ceil(drawing.width * scale) + 2 * GUTTER;
    const height = Math.ceil(drawing.height * scale) + 2 * GUTTER;
    const slot = this.cache.reserve(drawing, sizeClass, width, height);
    if (!slot) {
      this.generation++;
      this.cache = new SpriteCache(ATLAS_SIZE);
      return this.add(drawing, sizeClass);
    }

    brush.canvas.width = width;
    brush.canvas.height = height;
    brush.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    paint(brush, drawing);

    const { left, top } = slot;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, brush.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const edges = [left + GUTTER, top + GUTTER, left + width - GUTTER, top + height - GUTTER];
    slot.region.set(edges.map((edge) => edge / ATLAS_SIZE));
    return slot;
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
  brush.font = TEXT_FONT;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = part.fill ?? 'transparent';
  brush.strokeStyle = part.stroke ?? 'transparent';
  brush.lineWidth = part.strokeWidth ?? 1;
  brush.strokeText(text, 0, 1);
  brush.fillText(text, 0, 1);
}
