import type { HTMLAttributes } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Controls, FAR, NEAR } from '../../cafe/game';
import type { Session } from '../../cafe/host/session';
import type { Point } from '../../core/geometry';

const DIRECTIONS: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};
const GAME_KEYS = /^(Key|Digit|Numpad\d|Arrow|Space$)/;

/** Feeds keys to a running game, and returns the handlers that feed it pointers. */
export function useArcadeInput(
  session: Session,
  controls: Controls,
): HTMLAttributes<HTMLDivElement> {
  const { input, view } = session;

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { code, type } = event;
      const running = ['countdown', 'playing', 'ending'].includes(view.get().phase);
      const browsers = type === 'keydown' && (event.ctrlKey || event.metaKey || event.altKey);
      if (!running || browsers || !GAME_KEYS.test(code)) return;
      // The app's own shortcuts pass over a key that is taken, so S steers and does not mute.
      event.preventDefault();
      const button = controls.buttons?.find((it) => it.code === code)?.id;
      const side = code.startsWith('Arrow') ? FAR : NEAR;
      for (const name of [code, DIRECTIONS[code], button].filter((it) => it !== undefined)) {
        if (type === 'keyup') input.release(name, side, code);
        else input.press(name, side, code);
      }
    }
    const pause = (): void => session.pause();
    const sideways = matchMedia('(orientation: landscape)');
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', onKey, { ...options, capture: true });
    addEventListener('keyup', onKey, { ...options, capture: true });
    addEventListener('blur', pause, options);
    addEventListener('gamepaddisconnected', pause, options);
    sideways.addEventListener('change', pause, options);
    document.addEventListener('visibilitychange', pause, options);
    return () => listening.abort();
  }, [session]);

  function placeOf({ clientX, clientY }: PointerEvent): Point {
    return session.fieldPointAt({ x: clientX, y: clientY });
  }

  const isMouse = (event: PointerEvent): boolean => event.pointerType === 'mouse';
  function onPointerDown(event: PointerEvent): void {
    const { target, currentTarget } = event;
    if (event.button !== 0 || (target instanceof Element && target.closest('button'))) return;
    // It keeps its hold wherever it goes, and if what it came down on is taken away.
    if (currentTarget instanceof Element) currentTarget.setPointerCapture(event.pointerId);
    input.pointerDown(event.pointerId, placeOf(event), isMouse(event));
  }
  const lift = (event: PointerEvent): void => input.pointerUp(event.pointerId);
  return {
    onPointerDown,
    onPointerMove: (event) => input.pointerMove(event.pointerId, placeOf(event), isMouse(event)),
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onContextMenu: (event) => event.preventDefault(),
  };
}
