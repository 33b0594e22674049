import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import type { Computer } from '../../../duel';
import type { Difficulty, Side } from '../../../game';
import { type Links, stepsTo, STRIDES, type Way, wayDown, waysOut } from './maze';
import { createMemory, learn, type Memory, type Senses, sensesOf, track, type View } from './sight';
import type { NightMaze } from './state';
import { COMPUTER_SKILLS, type ComputerSkill, STICK } from './tuning';

const NOWHERE = -1;
const STILL: Point = { x: 0, y: 0 };

function wayTo(goals: readonly number[], links: Links, cell: number): Way | undefined {
  const unbarred = goals.filter((goal) => links[goal] !== 0);
  return wayDown(stepsTo(unbarred, links, cell), links, cell);
}

function without(links: Links, barred: number): Links {
  const rest = links.slice();
  if (barred !== NOWHERE) rest[barred] = 0;
  return rest;
}

/** For a gate: by the arrows while they apply, and never through the hunter. */
function flee(
  memory: Memory,
  { cell, seconds }: Senses,
  view: View,
  skill: ComputerSkill,
): Way | undefined {
  const { rival, advice, links } = memory;
  const hunter = rival && rival.cell !== cell ? rival.cell : NOWHERE;
  const isNear = rival !== null && seconds - rival.seconds < skill.wariness;
  const hasChoice = view.gates.length > 1;
  const safe = without(links, isNear ? hunter : NOWHERE);
  // With two gates to choose from, even old news of the hunter is a reason to take the other.
  const best = without(safe, hasChoice ? hunter : NOWHERE);
  if (skill.readsSigns && !hasChoice) for (const [junction, ways] of advice) best[junction] &= ways;
  const way = wayTo(view.gates, best, cell) ?? wayTo(view.gates, safe, cell);
  if (way !== undefined || view.gates.includes(cell)) return way;

  // Cut off: as deep into the maze as it can get, where a flap may yet turn up.
  const depths = stepsTo([cell], safe);
  const deepest = depths.indexOf(Math.max(...depths.filter(Number.isFinite)));
  return wayTo([deepest], safe, cell);
}

/** To where the prey was last known to be, which at first is its start. */
function hunt(memory: Memory, { cell }: Senses, view: View): Way | undefined {
  track(memory, view);
  return wayTo([memory.rival?.cell ?? view.preyStart], memory.links, cell);
}

/** Plays either role from what it is shown, and returns the tilt of its stick. */
export function createPlanner(skill: ComputerSkill, random: Random): (senses: Senses) => Point {
  const tilt = skill.pace * STICK.fullTilt;
  let memory = createMemory();
  let round = 0;
  let lastCell = NOWHERE;
  let nextLook = 0;
  let dithersUntil = 0;
  let stick = STILL;

  function lookAround(senses: Senses): void {
    const { cell, seconds, role } = senses;
    const view = senses.look();
    learn(memory, view, seconds);
    const way = role === 'prey' ? flee(memory, senses, view, skill) : hunt(memory, senses, view);
    const isNewJunction = cell !== lastCell && waysOut(memory.links, cell).length > 2;
    if (isNewJunction && !view.rival) dithersUntil = seconds + random() * skill.dither;
    lastCell = cell;
    nextLook = seconds + skill.reaction;
    if (way !== undefined) stick = { x: STRIDES[way].x * tilt, y: STRIDES[way].y * tilt };
    // In the prey's own cell, it pounces straight at it.
    else if (role === 'hunter' && view.rival)
      stick = { x: view.rival.x - senses.x, y: view.rival.y - senses.y };
  }

  return (senses) => {
    if (senses.round !== round) {
      round = senses.round;
      memory = createMemory();
      nextLook = 0;
      dithersUntil = 0;
    }
    if (senses.seconds < 0) return STILL;
    if (senses.cell !== lastCell || senses.seconds >= nextLook) lookAround(senses);
    return senses.seconds < dithersUntil ? STILL : stick;
  };
}

/** A person sees both torches but soon forgets; the computer sees only its own, and remembers. */
export function createComputer(
  side: Side,
  strength: Difficulty,
  seed: number,
): Computer<NightMaze> {
  const planner = createPlanner(COMPUTER_SKILLS[strength], createRandom(seed * 2 + side + 1));
  return (play) => planner(sensesOf(play, side));
}
