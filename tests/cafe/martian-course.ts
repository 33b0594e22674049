import { copyOf, drive, parkedAt } from '../../src/cafe/games/the-martian/rules/drive';
import { gapTo, HAZARD_REACH } from '../../src/cafe/games/the-martian/rules/hazards';
import { createPlanner, planStretch } from '../../src/cafe/games/the-martian/rules/planner';
import { Terrain } from '../../src/cafe/games/the-martian/rules/terrain';
import { CHALLENGES, COURSE } from '../../src/cafe/games/the-martian/rules/tuning';

/** A person's finger comes down or lifts at most once in a tenth of a second. */
export const BEAT = 6;
export const PAST_TOP_SPEED = COURSE.topSpeedAt + 2000;
export function layCourse(seed, difficulty, length) {
  const road = { terrain: new Terrain(seed), challenge: CHALLENGES[difficulty] };
  const planner = createPlanner(road, seed);
  const stretches = [];
  while (planner.scout.x < length) stretches.push(planStretch(planner));
  const hazards = stretches.flatMap((it) => it.hazards).sort((a, b) => a.x - b.x);
  return { road, stretches, hazards, length: planner.scout.x };
}

/** Where the crystals say that the control should be down. */
export function hintsOf(stretches) {
  const jumps = stretches.filter(({ move }) => move !== 'duck');
  return jumps.map(({ move, crystals: [{ x }] }) => ({ x, beats: move === 'tap' ? 1 : 4 }));
}

/**
 * Searches all ways of holding the control, beat by beat, for one that touches nothing; null if
 * there is none. Hints only decide which choice is tried first.
 */
export function findWay({ road, hazards, length, stretches = [] }) {
  const [driveStep, gap, reach] = [drive, gapTo, HAZARD_REACH];
  const hints = hintsOf(stretches);
  const deadEndsByBeat = [];
  const way = [];

  function survivesBeat(motion, pressed, held, nearest) {
    for (let step = 0; step < BEAT; step++) {
      driveStep(road, motion, pressed && step === 0, held);
      for (let at = nearest; at < hazards.length && hazards[at].x < motion.x + reach; at++)
        if (gap(hazards[at], motion.x, motion.y) < 0) return false;
    }
    return true;
  }

  function search(from, heldFor, nearest, hint) {
    if (from.x > length) return true;
    const key = () => [heldFor > 0, ...Object.values(from)].join();
    if (deadEndsByBeat[way.length]?.has(key())) return false;
    while (hazards[nearest]?.x < from.x - reach) nearest++;
    const due = from.x > hints[hint]?.x - 12;
    const likely = due || (heldFor > 0 && heldFor < hints[hint - 1]?.beats);
    for (let choice = 0; choice < 2; choice++) {
      const held = choice === 0 ? likely : !likely;
      const motion = copyOf(from);
      way.push(held);
      const safe = survivesBeat(motion, held && heldFor === 0, held, nearest);
      if (safe && search(motion, held ? heldFor + 1 : 0, nearest, hint + Number(due))) return true;
      way.pop();
    }
    (deadEndsByBeat[way.length] ??= new Set()).add(key());
    return false;
  }

  return search(parkedAt(road, 0), 0, 0, 0) ? way : null;
}
