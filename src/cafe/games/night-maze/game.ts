import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { clamp } from '../../../core/geometry';
import { createRandom } from '../../../core/random';
import { type Computer, DUELIST_NAMES, hostDuel, type Pair, pairOf } from '../../duel';
import { rivalOf, type Standing } from '../../duel';
import { FIGURES } from '../../figures';
import type { Difficulty, Gauge, Options, Side } from '../../game';
import { animate } from './animation';
import { paintGarden, paintNightAir } from './backdrop';
import { paintBanners } from './banners';
import { SIDE_COLORS } from './colors';
import { createPlanner } from './computer';
import { paintCats } from './paint-cats';
import { paintMaze } from './paint-maze';
import { matchWinner, RoundSystem } from './rules';
import { sensesOf } from './sight';
import { createState, type NightMaze, roleOf, type Round } from './state';
import { TUNE } from './tune';
import { CLOCK, COMPUTER_SKILLS } from './tuning';
import { WORDS } from './words';

function create(seed: number, options: Options): NightMaze {
  const play = createState(seed, options);
  animate(play);
  return play;
}

function step(play: NightMaze, inputs: Pair<Input>): void {
  RoundSystem(play, inputs);
  animate(play);
}

function paint(play: NightMaze, list: DrawList): void {
  paintNightAir(play, list);
  paintGarden(play, list);
  paintMaze(play.round, list);
  paintCats(play, list);
  paintBanners(play, list);
}

function clockOf({ seconds }: Round): Gauge {
  const isEarly = seconds < CLOCK.backGate;
  const span = isEarly ? CLOCK.backGate : CLOCK.dawn - CLOCK.backGate;
  const left = clamp((isEarly ? CLOCK.backGate : CLOCK.dawn) - seconds, 0, span);
  const label = isEarly ? WORDS.untilBackGate : WORDS.untilDawn;
  return { label, text: FIGURES.seconds(Math.ceil(left)), share: left / span, color: GOLD };
}

function standing(play: NightMaze): Standing {
  const { round, wins } = play;
  const winner = matchWinner(play);
  const clock = clockOf(round);
  const gauges = pairOf((side): Gauge[] => [
    { label: DUELIST_NAMES[side], text: WORDS.wins(wins[side]), color: SIDE_COLORS[side] },
    { label: WORDS.role, text: WORDS.roles[roleOf(round, side)], color: SIDE_COLORS[side] },
    clock,
  ]);
  if (winner === null) return { winner, gauges };
  const escaped = winner === round.prey;
  const ending = WORDS.ending(DUELIST_NAMES[winner], escaped, wins[winner], wins[rivalOf(winner)]);
  return { winner, gauges, ending };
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

export default hostDuel<NightMaze>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, stick: true },
  tune: TUNE,
  create,
  step,
  paint,
  standing,
  createComputer,
});
