const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

/**
 * The tasks of the page's main thread while `act` runs, which must set a mark. Each has the
 * milliseconds of CPU that it took, and its marks by name, with the thread's CPU time at each.
 */
export async function traceTasks(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const marks = traceEvents.filter(({ cat, ph }) => cat === 'blink.user_timing' && ph === 'I');
  const [{ pid, tid }] = marks;
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .sort((one, other) => one.ts - other.ts)
    .map(({ ts, dur, tdur = 0 }) => ({
      cpu: tdur / 1000,
      marks: Object.fromEntries(
        marks
          .filter((mark) => mark.ts >= ts && mark.ts <= ts + dur)
          .map((mark) => [mark.name, mark.tts / 1000]),
      ),
    }));
}
