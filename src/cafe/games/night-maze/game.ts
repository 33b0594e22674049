import { GOLD } from '../../../art/palette';
import { clamp } from '../../../core/geometry';
import { DUELIST_NAMES, hostDuel, pairOf, rivalOf, type Standing } from '../../duel';
import { SIDE_COLORS } from '../../duel-view';
import { FIGURES } from '../../figures';
import type { Gauge } from '../../game';
import { createComputer } from './rules/computer';
import { matchWinner, playStep } from './rules/match';
import { createState, type NightMaze, roleOf, type Round } from './rules/state';
import { CLOCK } from './rules/tuning';
import { paint } from './view/paint';
import { animate, createScene, createShow, movers, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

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

export default hostDuel<NightMaze, Scene>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, stick: true },
  tune: TUNE,
  create: createState,
  step: playStep,
  standing,
  createComputer,
  createScene,
  createShow,
  animate,
  movers,
  paint,
});
