import type { Point } from '../../core/geometry';
import { type Controls, FAR, NEAR } from '../game';
import type { Hands } from './hands';

/** By their places in the standard layout, whose first four are the face buttons. */
const DIRECTIONS: Readonly<Record<string, number>> = { up: 12, down: 13, left: 14, right: 15 };
const FACE_BUTTONS = 4;
const START = 9;
const DEAD_ZONE = 0.2;

/** As much of a browser's gamepad as is read. */
export interface Pad {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

function stickOf({ axes: [x = 0, y = 0] }: Pad): Point {
  return Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y };
}

/**
 * Returns the function that feeds gamepads to a game, the first to the near side and the second to
 * the far. A pad at rest leaves keys and tilt as they are.
 */
export function createPadReader(
  hands: Hands,
  controls: Controls,
  onStart: () => void,
): (pads: readonly Pad[]) => void {
  const onSpace = controls.buttons?.filter(({ code }) => code === 'Space') ?? [];
  const action = ['Space', ...onSpace.map(({ id }) => id)];
  const before = [NEAR, FAR].map(() => ({ names: [] as string[], stick: { x: 0, y: 0 } }));
  // A button that is down from the last run is no new press.
  let started = true;

  function namesOf(pad: Pad): string[] {
    const ways = Object.keys(DIRECTIONS).filter((way) => pad.buttons[DIRECTIONS[way]]?.pressed);
    const acting = pad.buttons.slice(0, FACE_BUTTONS).some(({ pressed }) => pressed);
    return acting ? [...ways, ...action] : ways;
  }

  return (pads) => {
    for (const side of [NEAR, FAR] as const) {
      const pad = pads.at(side) ?? { axes: [], buttons: [] };
      const stick = stickOf(pad);
      const names = namesOf(pad);
      const was = before[side];
      if (stick.x !== was.stick.x || stick.y !== was.stick.y) hands.lean(stick, side);
      // Pressed anew each time, since a pause lets go of everything.
      for (const name of names) hands.press(name, side, `pad ${side}`);
      for (const name of was.names)
        if (!names.includes(name)) hands.release(name, side, `pad ${side}`);
      before[side] = { names, stick };
    }
    const starting = pads.some(({ buttons }) => buttons[START]?.pressed);
    if (starting && !started) onStart();
    started = starting;
  };
}
