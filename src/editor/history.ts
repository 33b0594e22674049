export interface History<Step> {
  readonly past: readonly Step[];
  readonly present: Step;
  readonly future: readonly Step[];
}

export function historyFrom<Step>(present: Step): History<Step> {
  return { past: [], present, future: [] };
}

export function done<Step>({ past, present }: History<Step>, next: Step): History<Step> {
  return { past: [...past, present], present: next, future: [] };
}

export function undone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
