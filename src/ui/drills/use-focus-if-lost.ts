import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './drills.css';

/** NEXT goes with its drill, so keyboards and screen readers start again from this element. */
export function useFocusIfLost(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}
