import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Geometry } from '../../board/geometry';
import { centreOf, clamp, type Point } from '../../core/geometry';

const FINGER_PIXELS = 44;
const LARGEST_PIXELS = 120;

export interface Zoom {
  /** What scrolls, and the board inside it. */
  readonly room: RefObject<HTMLDivElement | null>;
  readonly board: RefObject<HTMLDivElement | null>;
  readonly zoomed: boolean;
  readonly cellPixels: () => number;
  /** From the page's pixels to the geometry's units. */
  readonly onBoard: (inPage: Point) => Point;
  /** Makes cells this large, with a point of the board under a point of the page. */
  readonly pin: (pixels: number, point: Point, inPage: Point) => void;
  readonly toggle: () => void;
}

export function useZoom({ width, height }: Geometry): Zoom {
  const room = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const [zoomed, setZoomed] = useState(false);
  const box = (): DOMRect => board.current?.getBoundingClientRect() ?? new DOMRect();
  const cellPixels = (): number => box().width / width;

  function onBoard({ x, y }: Point): Point {
    return { x: (x - box().x) / cellPixels(), y: (y - box().y) / cellPixels() };
  }

  function pin(pixels: number, point: Point, inPage: Point): void {
    const scroller = room.current;
    if (!scroller) return;
    // The style sheet never lets the board be smaller than fits.
    scroller.style.setProperty('--zoom', `${clamp(pixels, 0, LARGEST_PIXELS)}px`);
    scroller.scrollBy(
      box().x + point.x * cellPixels() - inPage.x,
      box().y + point.y * cellPixels() - inPage.y,
    );
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
    const overflows = scrollWidth > clientWidth || scrollHeight > clientHeight;
    if (!overflows) scroller.style.removeProperty('--zoom');
    setZoomed(overflows);
  }

  // A board of a new size is shown whole.
  useLayoutEffect(() => {
    room.current?.style.removeProperty('--zoom');
    setZoomed(false);
  }, [width, height]);

  function toggle(): void {
    const middle = centreOf(room.current?.getBoundingClientRect() ?? box());
    pin(zoomed ? 0 : Math.max(FINGER_PIXELS, cellPixels() * 1.5), onBoard(middle), middle);
  }

  return { room, board, zoomed, cellPixels, onBoard, pin, toggle };
}
