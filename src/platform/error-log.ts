const MOST_ENTRIES = 8;

export type ErrorKind = 'uncaught' | 'rejected' | 'caught' | 'notLoaded' | 'contextLost';

export interface LoggedError {
  readonly kind: ErrorKind;
  /** Whatever was thrown. It may hold names and links, so only `summaryOf` it may be shown. */
  readonly cause: unknown;
  /** Since the page opened. */
  readonly seconds: number;
}

/** The latest errors, oldest first. They are kept in memory only. */
export function startErrorLog(): readonly LoggedError[] {
  const log: LoggedError[] = [];
  function note(kind: ErrorKind, cause?: unknown): void {
    log.push({ kind, cause, seconds: performance.now() / 1000 });
    if (log.length > MOST_ENTRIES) log.shift();
  }

  addEventListener('error', (event) => note('uncaught', event.error));
  addEventListener('unhandledrejection', (event) => note('rejected', event.reason));
  addEventListener('vite:preloadError', (event) => note('notLoaded', event.payload));
  addEventListener('webglcontextlost', () => note('contextLost'), { capture: true });
  // A screen that fails and a shader that does not compile both end up here.
  const print = console.error;
  console.error = (...parts: unknown[]) => {
    note('caught', parts[0]);
    print(...parts);
  };
  return log;
}
