const IDLE_MILLISECONDS = 2 * 60 * 1000;

/** Each keeps the screen on until the function that it returns is called. */
export interface WakeLock {
  /** It lets go after two minutes without a tap or key, until the next. */
  readonly stayAwake: () => () => void;
  /** It never counts as idle, for play by tilt or gamepad. */
  readonly stayAwakeUntouched: () => () => void;
}

/** All who ask share one lock. */
export function createWakeLock(): WakeLock {
  const claims = new Set<{ readonly needsInput: boolean }>();
  let lock: WakeLockSentinel | null = null;
  let asking = false;
  let idle = false;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function isWanted(): boolean {
    return !document.hidden && [...claims].some(({ needsInput }) => !needsInput || !idle);
  }

  async function update(): Promise<void> {
    if (asking || !('wakeLock' in navigator)) return;
    if (isWanted() && (!lock || lock.released)) {
      asking = true;
      // Refused on a low battery, and by Safari before a first tap. The next tap asks again.
      lock = await navigator.wakeLock.request('screen').catch(() => null);
      asking = false;
    }
    if (isWanted()) return;
    lock?.release().catch(() => {});
    lock = null;
  }

  function setIdle(value: boolean): void {
    idle = value;
    clearTimeout(idleTimer);
    if (!idle && claims.size > 0) idleTimer = setTimeout(() => setIdle(true), IDLE_MILLISECONDS);
    void update();
  }

  function claim(needsInput: boolean): () => void {
    const made = { needsInput };
    claims.add(made);
    setIdle(false);
    return () => {
      claims.delete(made);
      void update();
    };
  }

  for (const event of ['pointerup', 'click', 'keydown', 'visibilitychange']) {
    document.addEventListener(event, () => setIdle(false), { capture: true });
  }
  return { stayAwake: () => claim(true), stayAwakeUntouched: () => claim(false) };
}
