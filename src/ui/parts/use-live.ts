import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Watchable } from '../../core/store';

/**
 * Writes a part of the store straight into an element, at a fraction of the cost of a render. It is
 * for figures that change during an animation, and the element belongs inside a `data-live`.
 */
export function useLive<Target extends HTMLElement, Value, Part>(
  store: Watchable<Value>,
  select: (value: Value) => Part,
  write: (element: Target, part: Part) => void,
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    let written: { part: Part } | undefined;
    function update(value: Value): void {
      const part = select(value);
      if (!element.current || (written && written.part === part)) return;
      written = { part };
      write(element.current, part);
    }
    update(store.get());
    return store.subscribe(update);
  });
  return element;
}

export function useLiveText<Value>(
  store: Watchable<Value>,
  text: (value: Value) => string,
): RefObject<HTMLElement | null> {
  return useLive(store, text, writeText);
}

/** Into the node that is there: a new one would make the browser work out styles again. */
export function writeText(element: HTMLElement, text: string): void {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
