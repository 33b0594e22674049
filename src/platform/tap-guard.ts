import { distance, type Point } from '../core/geometry';

/** A board takes taps between its buttons too. */
const CONTROLS = 'button, a, input, select, textarea, label, dialog, [role="grid"]';

/** Taps no further apart than these are one run, such as a double tap. */
const RUN_MILLISECONDS = 650;
const RUN_PIXELS = 32;
const USUAL_DEAF_MILLISECONDS = 500;
/** Somebody who is still tapping by then means it. */
const LONGEST_RUN_MILLISECONDS = 3000;
/** A player who taps along with a game keeps a slower beat than a double tap's. */
const BEAT_MILLISECONDS = 900;

export interface TapGuard {
  /** Says that the screen has changed by itself: taps that were meant for it before are void. */
  readonly interrupt: (milliseconds?: number) => void;
}

interface Tap extends Point {
  readonly time: number;
  /** What lay under it, and what that said. */
  readonly control: Element | null;
  readonly words: string | null;
}

/** Voids, on every screen, a tap that was meant for whatever was there a moment before. */
export function guardTaps(): TapGuard {
  let meant: Tap | null = null;
  let latestTapAt = -Infinity;
  let interruption = { at: -Infinity, deafFor: 0 };
  let runBeganAt = -Infinity;
  let voiding = false;

  function repeatsTapOnWhatIsGone(tap: Tap): boolean {
    if (!meant || tap.time - latestTapAt > RUN_MILLISECONDS) return false;
    if (tap.time - meant.time > LONGEST_RUN_MILLISECONDS) return false;
    const there = tapAt(meant, tap.time);
    const replaced = there.control !== meant.control || there.words !== meant.words;
    return replaced && distance(meant, tap) <= RUN_PIXELS;
  }

  function missedInterruption({ time }: Tap): boolean {
    const since = time - interruption.at;
    const tappingOn = runBeganAt <= interruption.at && since < LONGEST_RUN_MILLISECONDS;
    return since < interruption.deafFor || tappingOn;
  }

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener(
    'pointerdown',
    (event) => {
      const tap = tapAt({ x: event.clientX, y: event.clientY }, performance.now());
      if (tap.time - latestTapAt > BEAT_MILLISECONDS) runBeganAt = tap.time;
      // A thumb that comes down on a café game's field, to steer, presses nothing.
      // The target tells, since a browser gives a tap just beside a button to that button.
      const presses = event.target instanceof Element && event.target.closest(CONTROLS) !== null;
      voiding = presses && (missedInterruption(tap) || repeatsTapOnWhatIsGone(tap));
      latestTapAt = tap.time;
      if (voiding) swallow(event);
      else meant = tap;
    },
    { capture: true },
  );
  // Keyboards and screen readers click without a press, and are never void.
  function swallowIfVoid(event: MouseEvent): void {
    const ofPress = event.detail > 0 && performance.now() - latestTapAt < LONGEST_RUN_MILLISECONDS;
    if (voiding && ofPress) swallow(event);
  }
  addEventListener('mousedown', swallowIfVoid, true);
  addEventListener('click', swallowIfVoid, true);

  return {
    interrupt(deafFor = USUAL_DEAF_MILLISECONDS) {
      interruption = { at: performance.now(), deafFor };
    },
  };
}

function tapAt({ x, y }: Point, time: number): Tap {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
  return { x, y, time, control, words: control?.matches('.button') ? control.textContent : null };
}
