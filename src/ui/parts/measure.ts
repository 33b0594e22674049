import type { RefObject } from 'preact';
import type { Measure } from '../../board/stage';

const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export function measureOf(element: RefObject<Element | null>): Measure {
  return () => element.current?.getBoundingClientRect() ?? NOWHERE;
}
