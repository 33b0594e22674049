import type { Input } from '../../../core/arcade-input';
import { FIGURES } from '../../figures';
import type { CafeGame, Options, Status } from '../../game';
import { callVacuums } from './rules/arrivals';
import { play } from './rules/play';
import { hasWon, nightGone, secondsLeft, STEPS_PER_SECOND, vacuumsOf } from './rules/state';
import { FIRST_PURSUERS, LEVELS, PARTY_SECONDS } from './rules/tuning';
import { COLORS } from './view/colors';
import { animate, Night } from './view/night';
import { paintKitchen } from './view/paint-kitchen';
import { SHOW, showTime } from './view/show';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function create(seed: number, options: Options): Night {
  const kitchen = new Night(seed, options, SHOW);
  callVacuums(kitchen);
  return kitchen;
}

function step(kitchen: Night, input: Input): void {
  play(kitchen, input);
  animate(kitchen);
  showTime(kitchen);
}

function status(kitchen: Night): Status {
  const { level, levels, lives, dodges } = kitchen;
  const score = Math.floor(kitchen.steps / STEPS_PER_SECOND);
  const share = nightGone(kitchen);
  const gauges = [
    { label: WORDS.gauges.time, text: FIGURES.seconds(Math.ceil(secondsLeft(kitchen))) },
    { label: WORDS.gauges.night, text: WORDS.level(level, levels), share, color: COLORS.moon },
    { label: WORDS.gauges.lives, text: lives, color: COLORS.heart },
  ];
  if (lives === 0)
    return { outcome: 'lost', score, gauges, ending: WORDS.lost(level, levels, dodges) };
  if (!hasWon(kitchen) || kitchen.stepsAfter < PARTY_SECONDS * STEPS_PER_SECOND)
    return { outcome: 'playing', score, gauges };
  const headline = WORDS.congratulations;
  return { outcome: 'won', score, gauges, ending: WORDS.won(dodges), headline };
}

const game: CafeGame<Night> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, tilt: true },
  tune: TUNE,
  dials: [
    { id: 'levels', ...WORDS.dials.levels, ...LEVELS },
    { id: 'pursuers', ...WORDS.dials.pursuers, ...FIRST_PURSUERS },
  ],
  movers: (night) => [
    night.cat,
    night.cat.aim,
    ...night.spine,
    ...night.trail,
    ...vacuumsOf(night),
  ],
  create,
  step,
  paint: paintKitchen,
  status,
};

export default game;
