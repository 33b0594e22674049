import { poppersOf, targetOf } from '../../../src/cafe/games/whack-a-mole/rules/garden';
import { distance } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { lateBy, PRACTISED, slip } from '../people';
import { tap } from '../play';

export const CAN_WIN = false;

/** The seconds that a tap takes with the finger in place, and the finger's units a second. */
const FINGER = { strike: 0.1, speed: 700 };

/** One finger, which goes for the mole that has been up longest. With practice it goes to a rumble. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed + 1000);
  const recall = lateBy(person.reaction);
  const anticipates = person.reaction <= PRACTISED.reaction;
  const tried = new Set();
  let finger = { x: 180, y: 400 };
  let move = null;

  function reachFor({ popper, phase }) {
    const to = targetOf(popper.hole);
    const strikes = phase === 'up';
    const seconds = distance(finger, to) / FINGER.speed + (strikes ? FINGER.strike : 0);
    if (strikes) tried.add(popper);
    finger = to;
    return { strikes, steps: (seconds + Math.abs(slip(random, person.timing))) * 60 };
  }

  return (garden, hands) => {
    const sights = poppersOf(garden).map((popper) => ({ ...popper, popper }));
    const seen = (recall(sights) ?? []).sort((first, second) => second.age - first.age);
    if (!move) {
      const mole = seen.find((it) => it.phase === 'up' && !it.isBomb && !tried.has(it.popper));
      const next = mole ?? (anticipates && seen.find(({ phase }) => phase === 'rumbling'));
      if (next) move = reachFor(next);
    } else if (--move.steps <= 0) {
      const astray = (value) => value + slip(random, person.aim);
      if (move.strikes) tap(hands, { x: astray(finger.x), y: astray(finger.y) });
      move = null;
    }
  };
}
