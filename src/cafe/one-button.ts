import type { Input } from '../core/arcade-input';

const isKey = (name: string): boolean => name === 'Space' || name === 'up';

/** For a game's one action, a finger, the mouse button, Space and up are all the same. */
export function isTapped({ taps, pressed }: Input): boolean {
  return taps.length > 0 || pressed.some(isKey);
}

export function isHeld({ touching, held }: Input): boolean {
  return touching || held.some(isKey);
}

/** A finger that slides further than this was steering. */
const TAP_REACH = 8;

/** For a game in which a finger also drags, so that only its lifting tells a tap. */
export interface TapWatch {
  /** How far the finger that is down has slid; null while none is. */
  slid: number | null;
}

/** To be called at every step. */
export function isTappedInPlace(
  watch: TapWatch,
  { taps, drag, touching, pressed }: Input,
): boolean {
  if (taps.length > 0) watch.slid = 0;
  else if (watch.slid !== null) watch.slid += Math.hypot(drag.x, drag.y);
  const isTap = !touching && watch.slid !== null && watch.slid < TAP_REACH;
  if (!touching) watch.slid = null;
  return isTap || pressed.some(isKey);
}
