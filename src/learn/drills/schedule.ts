/** The days that a drill rests after each right answer in a row. One more solves it. */
const RESTS = [1, 3, 7];
export const ANSWERS_TO_SOLVE = RESTS.length + 1;

/** A mistake that comes back. `profile/drills.ts` stores it, and says what each field holds. */
export interface Drill {
  readonly game: string;
  readonly finding: string;
  readonly addedAt: number;
  readonly answeredAt: number;
  readonly streak: number;
  readonly due: number | null;
}

/** `day` is a local calendar date, as days since 1 January 1970. The longest overdue comes first. */
export function dueOn(drills: readonly Drill[], day: number): Drill[] {
  const due = drills.filter((drill) => daysUntilDue(drill, day) === 0);
  return due.sort((a, b) => (a.due ?? 0) - (b.due ?? 0) || a.addedAt - b.addedAt);
}

export function countDue(drills: readonly Drill[], day: number): number {
  return dueOn(drills, day).length;
}

/** Infinity if it is solved. */
export function daysUntilDue({ due }: Drill, day: number): number {
  if (due === null) return Infinity;
  // No rest is this long, unless the clock was wrong when it began. A flight west may add a day.
  const isAstray = due - day > Math.max(...RESTS) + 1;
  return isAstray ? 0 : Math.max(0, due - day);
}

/** A wrong first try, or a look at the answer, starts the rests again from tomorrow. */
export function answered(drill: Drill, isRight: boolean, day: number, time: number): Drill {
  const rest = isRight ? RESTS.at(drill.streak) : RESTS[0];
  return {
    ...drill,
    // An answer always follows the one before, even if the clock has been set back.
    answeredAt: Math.max(time, drill.answeredAt + 1),
    streak: isRight ? drill.streak + 1 : 0,
    due: rest === undefined ? null : day + rest,
  };
}
