import { clamp, type Point } from '../core/geometry';

/** Cells narrower than this are too small for a finger to be sure of. */
export const SMALL_CELL_PIXELS = 36;
const COMFORTABLE_PIXELS = 46;
const LARGEST_PIXELS = 72;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A board at its smallest, when it just fits its view. */
export interface Fit {
  readonly board: Size;
  readonly view: Size;
  readonly pitch: number;
}

/** `x` and `y` are how far the board's centre lies from the view's, in pixels. */
export interface Zoom extends Readonly<Point> {
  readonly scale: number;
}

export const WHOLE_BOARD: Zoom = { scale: 1, x: 0, y: 0 };

export function isZoomable({ pitch }: Fit): boolean {
  return pitch > 0 && pitch < SMALL_CELL_PIXELS;
}

/** Scales by `factor`, and takes what lay at `from` to `to`. Both are measured from the view's centre. */
export function zoomed(zoom: Zoom, fit: Fit, factor: number, from: Point, to: Point = from): Zoom {
  const scale = clamp(zoom.scale * factor, 1, isZoomable(fit) ? LARGEST_PIXELS / fit.pitch : 1);
  const growth = scale / zoom.scale;
  const within = (offset: number, side: 'width' | 'height'): number => {
    const most = Math.max(0, (fit.board[side] * scale - fit.view[side]) / 2);
    return most === 0 ? 0 : clamp(offset, -most, most);
  };
  return {
    scale,
    x: within(to.x + (zoom.x - from.x) * growth, 'width'),
    y: within(to.y + (zoom.y - from.y) * growth, 'height'),
  };
}

/** Large enough to play on with single taps, round a point that is measured from the board's centre in pitches. */
export function closeUpOn(point: Point, fit: Fit): Zoom {
  const from = { x: point.x * fit.pitch, y: point.y * fit.pitch };
  return zoomed(WHOLE_BOARD, fit, COMFORTABLE_PIXELS / fit.pitch, from, { x: 0, y: 0 });
}

/** Pans no further than it takes to show the cell at such a point whole. */
export function revealing(point: Point, zoom: Zoom, fit: Fit): Zoom {
  const pitch = fit.pitch * zoom.scale;
  const from = { x: zoom.x + point.x * pitch, y: zoom.y + point.y * pitch };
  const reach = (side: 'width' | 'height'): number => Math.max(0, fit.view[side] / 2 - pitch);
  const to = {
    x: clamp(from.x, -reach('width'), reach('width')),
    y: clamp(from.y, -reach('height'), reach('height')),
  };
  return zoomed(zoom, fit, 1, from, to);
}
