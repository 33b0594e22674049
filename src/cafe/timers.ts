import { STEP_SECONDS } from './game';

/** Takes one step off the seconds that each name holds, and stops them at zero. */
export function countDown<Name extends string>(
  timers: Record<NoInfer<Name>, number>,
  ...names: readonly Name[]
): void {
  for (const name of names) timers[name] = Math.max(0, timers[name] - STEP_SECONDS);
}

/** Counts one timer down, and tells whether it now stands at zero. */
export function runsOut<Name extends string>(
  timers: Record<NoInfer<Name>, number>,
  name: Name,
): boolean {
  countDown(timers, name);
  return timers[name] === 0;
}
