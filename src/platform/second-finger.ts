import { distance, type Point } from '../core/geometry';

const TAPPABLE = 'button, a, input:not([type="range"]), textarea, label';
/** A finger that stays longer is resting, and one that goes further is sliding. */
const LONGEST_TAP_MILLISECONDS = 700;
const FURTHEST_TAP_PIXELS = 24;

interface Press extends Point {
  readonly control: HTMLElement;
  readonly time: number;
  /** Whether another finger was down at any time during it. */
  crowded: boolean;
}

/**
 * Browsers make no click of a tap while another finger is down, so this does. What reads pointers
 * for itself, such as the board, is marked `data-own-pointers`.
 */
export function clickWithAnyFinger(): void {
  const presses = new Map<number, Press>();
  let clicked: HTMLElement | null = null;

  function onDown(event: PointerEvent): void {
    clicked = null;
    if (event.pointerType !== 'touch') return;
    if (event.isPrimary) presses.clear();
    for (const other of presses.values()) other.crowded = true;
    const control = event.target instanceof Element && event.target.closest(TAPPABLE);
    if (!(control instanceof HTMLElement) || control.closest('[data-own-pointers]')) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    presses.set(event.pointerId, { control, x, y, time, crowded: !event.isPrimary });
  }

  function onUp({ pointerId, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (!press?.crowded || timeStamp - press.time > LONGEST_TAP_MILLISECONDS) return;
    if (distance(press, { x, y }) > FURTHEST_TAP_PIXELS) return;
    if (!press.control.isConnected || press.control.closest('[inert]')) return;
    press.control.focus({ preventScroll: true });
    press.control.click();
    clicked = press.control;
  }

  // Safari does click for some crowded taps, which must not count twice.
  function onClick(event: MouseEvent): void {
    if (!clicked || event.detail === 0) return;
    clicked = null;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('click', onClick, true);
}
