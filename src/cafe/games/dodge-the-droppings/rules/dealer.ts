import { lerp } from '../../../../core/geometry';
import { between } from '../../../../core/random';
import { type Dropping, droppingsOf, secondsTaken, type State } from './state';
import { COLUMNS, HIT_ZONE, RELEASE_Y, STRAIN_SECONDS, toSteps } from './tuning';

/** Droppings start at a share of their speed, and reach all of it after the warm-up. */
const WARM_UP = { seconds: 30, firstPace: 0.7 } as const;
/** At first no bird aims at the laptop. */
const TRUCE_SECONDS = 2;
const MOST_TRIES = 200;

/** A dropping in a random column at a random speed, or null if none that was tried is fair. */
export function deal(state: State): Dropping | null {
  const dealt = droppingsOf(state);
  const margin = toSteps(state.level.escapeSeconds);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const next = roll(state);
    const all = [...dealt, next];
    if (mayAim(state, next.column) && all.every((it) => hasEscape(it, all, margin))) return next;
  }
  return null;
}

function roll(state: State): Dropping {
  const { random, level } = state;
  const pace = lerp(WARM_UP.firstPace, 1, Math.min(1, secondsTaken(state) / WARM_UP.seconds));
  const speed = between(random, level.slowest, level.fastest) * pace;
  const releasedAt = state.now + toSteps(STRAIN_SECONDS);
  const reaches = (y: number): number => releasedAt + toSteps((y - RELEASE_Y) / speed);
  return {
    column: Math.floor(random() * COLUMNS),
    speed,
    releasedAt,
    arrivesAt: reaches(HIT_ZONE.top),
    passesAt: reaches(HIT_ZONE.bottom),
    shaved: false,
  };
}

function mayAim(state: State, column: number): boolean {
  const straining = state.releases[column] > state.now;
  const spared = column === state.column && secondsTaken(state) < TRUCE_SECONDS;
  return !straining && !spared;
}

/**
 * Whether a column next to it is clear from `margin` before it until `margin` after. While that
 * holds for every dropping, one sidestep always saves the laptop and never leads into a trap.
 */
function hasEscape(dropping: Dropping, all: readonly Dropping[], margin: number): boolean {
  const meanwhile = all.filter(
    (it) =>
      it.arrivesAt <= dropping.passesAt + margin && dropping.arrivesAt <= it.passesAt + margin,
  );
  return [dropping.column - 1, dropping.column + 1].some(
    (side) => side >= 0 && side < COLUMNS && meanwhile.every((it) => it.column !== side),
  );
}
