/**
 * Stand-ins for people. `reaction` is the seconds from a thing being shown to the hand answering it,
 * `aim` the spread of a touch in field units, and `timing` that of a press meant for a moment, in seconds.
 */
export const NEWCOMER = { reaction: 0.35, aim: 10, timing: 0.07 };
export const PRACTISED = { reaction: 0.24, aim: 5, timing: 0.035 };

/** Returns a function to be given what is on show at each step. It gives back what was, `seconds` ago. */
export function lateBy(seconds) {
  const sights = [];
  return (sight) => {
    sights.push(sight);
    return sights.length > seconds * 60 ? sights.shift() : undefined;
  };
}

/** A bell-shaped error whose standard deviation is `spread`. */
export function slip(random, spread) {
  return ((random() + random() + random()) * 2 - 3) * spread;
}
