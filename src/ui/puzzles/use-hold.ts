import { useLayoutEffect } from 'preact/hooks';
import { useOnReturn } from '../hooks';

/**
 * Holds the date once an `open` puzzle has cost something, or the player has used its board or
 * buttons. One that is finished after midnight stays held, or its result would vanish unseen.
 */
export function useHold(
  held: { current: boolean },
  open: boolean,
  hasSlips: boolean,
  isToday: boolean,
): void {
  useLayoutEffect(() => {
    function onInput({ target }: Event): void {
      if (target instanceof Element && target.closest('[role="grid"], main button')) {
        held.current ||= open;
      }
    }
    if (open || isToday) held.current = open && (held.current || hasSlips);
    const events = ['pointerup', 'keydown', 'click'];
    for (const event of events) addEventListener(event, onInput, true);
    return () => events.forEach((event) => removeEventListener(event, onInput, true));
  }, [open, hasSlips]);
  useOnReturn(() => (held.current &&= open));
  useLayoutEffect(() => () => void (held.current = false), []);
}
