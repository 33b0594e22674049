import type { Point, Rect } from '../core/geometry';
import { FIELD } from './field';
import type { World } from './world';

/** Scenery reaches this far past the window, so that a shake shows no edge. */
export const BLEED = 12;
/** Of the spare width in a wide view, the share that lies behind the player, who is then clear of a thumb. */
const ROOM_BEHIND = 0.25;

export interface Band {
  readonly top: number;
  readonly bottom: number;
}

export interface Bounds extends Band {
  readonly left: number;
  readonly right: number;
}

/** In a wide room the field turns to lie along it, or a band of it is shown with the way ahead. */
export type Sideways = 'turn' | Band;

/** Shows the field in `room`, a box of the page. */
export function aimCamera(world: World, room: Rect, sideways?: Sideways): void {
  const { camera } = world;
  const way = room.width > room.height ? sideways : undefined;
  camera.turned = way === 'turn';
  if (way === 'turn') camera.frame = turnedFrame(world, room);
  else camera.frame = way ? wideFrame(room, way) : room;
  camera.zoom = camera.frame.width / FIELD.width;
  world.drawList.zoom = camera.zoom;
}

function turnedFrame(world: World, { x, y, width, height }: Rect): Rect {
  return { x: y, y: world.width - x - width, width: height, height: width };
}

function wideFrame(room: Rect, { top, bottom }: Band): Rect {
  const zoom = Math.min(room.height / (bottom - top), room.width / FIELD.width);
  return {
    x: room.x + (room.width - FIELD.width * zoom) * ROOM_BEHIND,
    y: room.y + room.height - bottom * zoom,
    width: FIELD.width * zoom,
    height: FIELD.height * zoom,
  };
}

/** The place in the field that lies under a place in the window. */
export function fieldPointAt({ camera, width }: World, { x, y }: Point): Point {
  const { frame, turned, zoom } = camera;
  const at = turned ? { x: y, y: width - x } : { x, y };
  return { x: (at.x - (frame?.x ?? 0)) / zoom, y: (at.y - (frame?.y ?? 0)) / zoom };
}

/** All of the world that the window shows, and a little more. Only looks may depend on it. */
export function viewOf({ camera, width, height }: World): Bounds {
  const { frame, turned, zoom, scroll } = camera;
  const shown = frame && frame.width > 0 && width > 0;
  const left = scroll.x - (shown ? frame.x / zoom : 0);
  const top = scroll.y - (shown ? frame.y / zoom : 0);
  const across = shown ? (turned ? height : width) / zoom : FIELD.width;
  const down = shown ? (turned ? width : height) / zoom : FIELD.height;
  return {
    left: left - BLEED,
    right: left + across + BLEED,
    top: top - BLEED,
    bottom: top + down + BLEED,
  };
}

/** The angle at which a thing stands upright in the window. */
export function upright({ camera }: World): number {
  return camera.turned ? -Math.PI / 2 : 0;
}
