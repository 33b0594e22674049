import type { Input } from '../core/arcade-input';

const isKey = (name: string): boolean => name === 'Space' || name === 'up';

/** For a game's one action, a finger, the mouse button, Space and up are all the same. */
export function isTapped({ taps, pressed }: Input): boolean {
  return taps.length > 0 || pressed.some(isKey);
}

export function isHeld({ touching, held }: Input): boolean {
  return touching || held.some(isKey);
}
