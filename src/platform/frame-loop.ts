/** After this long with nothing happening, even the stars stand still. */
const IDLE_SECONDS = 25;
/** Before that, a scene at rest takes fewer frames, to spare the battery. */
const REST_SECONDS = 3;
/** Just under a thirtieth of a second, so that a frame which comes a little early is still drawn. */
const RESTING_FRAME_SECONDS = 0.03;
/** A longer gap is a stall, which should not swallow an animation. */
const LONGEST_FRAME_SECONDS = 0.5;
const USUAL_FRAME_SECONDS = 1 / 60;

/** `busy`: something is under way. `ambient`: only scenery moves. `still`: nothing does. */
export type Motion = 'busy' | 'ambient' | 'still';

export interface FrameLoop {
  /** Asks for frames, and counts as something happening. */
  readonly wake: () => void;
  /** Leaves the next frame to the page, which has much to lay out. */
  readonly giveWay: () => void;
  /** The measured frames, and the time that they took. */
  readonly tally: { readonly frames: number; readonly seconds: number };
}

/**
 * Runs `frame` while the page is visible and there is something to show. The seconds of a first
 * frame, or of one at rest, say nothing of the device and are not `measured`.
 */
export function startFrameLoop(frame: (seconds: number, measured: boolean) => Motion): FrameLoop {
  let request = 0;
  let previous: number | null = null;
  /** Null if something has happened since the last frame. */
  let idleSince: number | null = null;
  let wasResting = false;
  let givesWay = false;
  const tally = { frames: 0, seconds: 0 };

  function tick(now: number): void {
    request = 0;
    if (givesWay) {
      givesWay = false;
      return schedule();
    }
    const seconds = previous === null ? USUAL_FRAME_SECONDS : (now - previous) / 1000;
    idleSince ??= now;
    const isResting = now - idleSince > REST_SECONDS * 1000;
    if (isResting && previous !== null && seconds < RESTING_FRAME_SECONDS) return schedule();
    const measured = previous !== null && !isResting && !wasResting;
    wasResting = isResting;
    const motion = frame(Math.min(seconds, LONGEST_FRAME_SECONDS), measured);
    if (measured) {
      tally.frames++;
      tally.seconds += seconds;
    }
    previous = now;
    if (motion === 'busy' || idleSince === null) idleSince = now;
    if (motion !== 'still' && now - idleSince < IDLE_SECONDS * 1000) schedule();
    if (!request) previous = null;
  }

  function schedule(): void {
    if (!request && !document.hidden) request = requestAnimationFrame(tick);
  }

  function wake(): void {
    idleSince = null;
    schedule();
  }

  function giveWay(): void {
    givesWay = true;
    wake();
  }

  document.addEventListener('visibilitychange', () => {
    cancelAnimationFrame(request);
    request = 0;
    previous = null;
    wake();
  });
  for (const event of ['resize', 'scroll', 'pointerdown', 'pointermove', 'pointerup', 'keydown']) {
    addEventListener(event, wake, { capture: true, passive: true });
  }
  wake();
  return { wake, giveWay, tally };
}
