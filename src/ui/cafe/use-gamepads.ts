import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../cafe/game';
import { createPadReader } from '../../cafe/host/gamepads';
import type { Session } from '../../cafe/host/session';

/** Gamepads send no events of their own, so they are read each frame while one is connected. */
export function useGamepads(session: Session, controls: Controls, onStart: () => void): void {
  useLayoutEffect(() => {
    const read = createPadReader(session.input, controls, onStart);
    let request = 0;
    function poll(): void {
      cancelAnimationFrame(request);
      // Browsers offer gamepads to secure pages only.
      const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
      if (pads.length > 0) request = requestAnimationFrame(poll);
      read(pads);
    }
    poll();
    addEventListener('gamepadconnected', poll);
    return () => {
      cancelAnimationFrame(request);
      removeEventListener('gamepadconnected', poll);
    };
  }, [session]);
}
