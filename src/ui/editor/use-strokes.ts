import { useRef, useState } from 'preact/hooks';
import type { Geometry } from '../../board/geometry';
import { distance, type Point } from '../../core/geometry';
import { placesCrossed } from '../../editor/stroke';
import type { Cell } from '../../rules/grid';
import type { Zoom } from './use-zoom';

/** A stroke no longer than this, when a second finger lands, was only the start of a pinch. */
const STRAY_PLACES = 3;
/** A tap rolls this far, which must not paint the cell next door. */
const TAP_PIXELS = 6;

type Listener = (event: PointerEvent) => void;

export interface Strokes {
  /** The places that the finger has crossed so far. */
  readonly stroke: readonly Cell[];
  readonly listeners: Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
    Listener
  >;
}

type Gesture =
  | { readonly kind: 'paint'; readonly places: Set<Cell>; last: Point; moving: boolean }
  | { readonly kind: 'view'; readonly point: Point; readonly pixelsPerSpread: number };

/** One finger paints, unless `pans`. Two always pinch and pan. */
export function useStrokes(
  geometry: Geometry,
  zoom: Zoom,
  pans: boolean,
  onStroke: (stroke: readonly Cell[]) => void,
): Strokes {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture | null>(null);
  const [stroke, setStroke] = useState<readonly Cell[]>([]);

  function grip(): { middle: Point; spread: number } {
    const [one, other = one] = fingers.values();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { middle, spread: Math.max(1, distance(one, other)) };
  }

  function holdView(): Gesture {
    const { middle, spread } = grip();
    const point = zoom.onBoard(middle);
    return { kind: 'view', point, pixelsPerSpread: zoom.cellPixels() / spread };
  }

  function paintTo(inPage: Point): void {
    const paint = gesture.current;
    if (paint?.kind !== 'paint') return;
    paint.moving ||= distance(paint.last, inPage) > TAP_PIXELS;
    const to = paint.moving ? inPage : paint.last;
    const known = paint.places.size;
    for (const place of placesCrossed(geometry, zoom.onBoard(paint.last), zoom.onBoard(to))) {
      paint.places.add(place);
    }
    paint.last = to;
    if (paint.places.size > known) setStroke([...paint.places]);
  }

  function finish(fewest: number): void {
    const paint = gesture.current;
    if (paint?.kind === 'paint' && paint.places.size >= fewest) onStroke([...paint.places]);
    setStroke([]);
    gesture.current = fingers.size > 0 ? holdView() : null;
  }

  function onPointerDown(event: PointerEvent): void {
    // The room itself takes the presses on its scroll bars.
    if (event.button !== 0 || event.target === zoom.room.current) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointOf(event));
    zoom.room.current?.setPointerCapture(event.pointerId);
    if (pans || fingers.size > 1) return finish(STRAY_PLACES + 1);
    gesture.current = { kind: 'paint', places: new Set(), last: pointOf(event), moving: false };
    paintTo(pointOf(event));
  }

  function onPointerMove(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, pointOf(event));
    if (gesture.current?.kind === 'view') {
      const { middle, spread } = grip();
      zoom.pin(gesture.current.pixelsPerSpread * spread, gesture.current.point, middle);
    }
    // A fast finger's curve lies in the moves that the browser rolled into this one.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) paintTo(pointOf(move));
  }

  function onPointerUp(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    paintTo(pointOf(event));
    finish(1);
  }

  function onPointerCancel(event: PointerEvent): void {
    if (fingers.delete(event.pointerId)) finish(STRAY_PLACES + 1);
  }

  return { stroke, listeners: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel } };
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}
