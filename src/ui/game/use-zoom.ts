import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Geometry } from '../../board/geometry';
import {
  closeUpOn,
  type Fit,
  isZoomable,
  revealing,
  WHOLE_BOARD,
  type Zoom,
  zoomed,
} from '../../board/zoom';
import { centreOf, distance, type Point } from '../../core/geometry';
import type { Cell } from '../../rules/grid';
import { useServices } from '../services';

/** A finger that goes further than this over a magnified board is panning it. */
const PAN_PIXELS = 10;
const WHEEL_PIXELS_TO_DOUBLE = 400;

export interface BoardZoom {
  readonly view: RefObject<HTMLDivElement | null>;
  readonly zoom: Zoom;
  readonly zoomable: boolean;
  /** The distance between neighbours as they are shown; 0 until it has been measured. */
  readonly pitch: number;
  readonly gestures: HTMLAttributes<HTMLDivElement>;
  /** Between the whole board and a close-up of this cell. */
  readonly toggle: (around: Cell) => void;
  readonly reveal: (cell: Cell) => void;
}

/** Pinching and panning, for a board of small cells. `onGesture` must void any press under way. */
export function useZoom(geometry: Geometry, onGesture: () => void): BoardZoom {
  const { wake } = useServices();
  const view = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(WHOLE_BOARD);
  const [fit, setFit] = useState<Fit>(() => fitOf(geometry, 0, 0));
  const fingers = useRef(new Map<number, Point>()).current;
  const gesturing = useRef(false);
  const zoomable = isZoomable(fit);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const next = fitOf(geometry, contentRect.width, contentRect.height);
      setFit(next);
      setZoom((before) => zoomed(before, next, 1, before));
    });
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, [geometry]);
  useLayoutEffect(wake, [zoom]);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const centre = view.current ? centreOf(view.current.getBoundingClientRect()) : WHOLE_BOARD;
    return { x: clientX - centre.x, y: clientY - centre.y };
  }

  function begin(): void {
    gesturing.current = true;
    onGesture();
  }

  function onDown(event: PointerEvent): void {
    if (event.isPrimary) fingers.clear();
    if (fingers.size === 0) gesturing.current = false;
    fingers.set(event.pointerId, pointOf(event));
    if (fingers.size === 1) return;
    begin();
    event.stopPropagation();
  }

  function onMove(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = pointOf(event);
    if (!gesturing.current && (zoom.scale === 1 || distance(from, to) < PAN_PIXELS)) return;
    begin();
    event.stopPropagation();
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    const factor = other ? distance(to, other) / Math.max(1, distance(from, other)) : 1;
    const [was, is] = other ? [midway(from, other), midway(to, other)] : [from, to];
    setZoom((before) => zoomed(before, fit, factor, was, is));
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const factor = 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE);
    const at = pointOf(event);
    setZoom((before) => zoomed(before, fit, factor, at));
  }

  const lift = (event: PointerEvent): void => void fingers.delete(event.pointerId);
  const gestures = {
    onPointerDownCapture: onDown,
    onPointerMoveCapture: onMove,
    onPointerUpCapture: lift,
    onPointerCancelCapture: lift,
    onWheel,
  };
  const fromCentre = (cell: Cell): Point => ({
    x: geometry.centres[cell].x - geometry.width / 2,
    y: geometry.centres[cell].y - geometry.height / 2,
  });
  return {
    view,
    zoom,
    zoomable,
    pitch: fit.pitch * zoom.scale,
    gestures: zoomable ? gestures : {},
    toggle: (around) => setZoom(zoom.scale > 1 ? WHOLE_BOARD : closeUpOn(fromCentre(around), fit)),
    reveal: (cell) => setZoom((before) => revealing(fromCentre(cell), before, fit)),
  };
}

function fitOf(geometry: Geometry, width: number, height: number): Fit {
  const pitch = Math.min(width / geometry.width, height / geometry.height);
  const board = { width: geometry.width * pitch, height: geometry.height * pitch };
  return { board, view: { width, height }, pitch };
}

function midway(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
