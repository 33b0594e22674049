import type { RefObject } from 'preact';
import type { Measure, Rect } from '../../core/geometry';

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
/** A box that has stood still for this many readings is no longer being animated. */
const STEADY_READINGS = 3;

/** Goes up whenever anything in the page may have moved. */
let changes = 0;
const noteChange = (): number => changes++;

/** Live figures change many times a second, and can move a box only by resizing the room round it. */
function isLiveFigure({ target }: MutationRecord): boolean {
  return Boolean(target.parentElement?.closest('[data-live]'));
}

const rooms = new ResizeObserver(noteChange);
new MutationObserver((records) => records.every(isLiveFigure) || noteChange()).observe(document, {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
});
document.fonts.addEventListener('loadingdone', noteChange);
for (const event of ['resize', 'scroll', 'animationstart']) {
  addEventListener(event, noteChange, { capture: true, passive: true });
}

function isSame(one: Rect, other: Rect): boolean {
  return (['x', 'y', 'width', 'height'] as const).every((side) => one[side] === other[side]);
}

/** Asks the browser only when the box may have moved, since asking can force a layout. */
export function measureOf(element: RefObject<Element | null>): Measure {
  let box = NOWHERE;
  let changesSeen = -1;
  let steady = 0;
  let watched: Element | undefined;
  return () => {
    if (changesSeen === changes && steady >= STEADY_READINGS) return box;
    const room = element.current?.parentElement;
    if (room && room !== watched) rooms.observe((watched = room));
    const { x, y, width, height } = element.current?.getBoundingClientRect() ?? NOWHERE;
    const latest = { x, y, width, height };
    steady = changesSeen === changes && isSame(box, latest) ? steady + 1 : 0;
    changesSeen = changes;
    box = latest;
    return box;
  };
}
