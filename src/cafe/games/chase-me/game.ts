import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import type { CafeGame, Status } from '../../game';
import { animate } from './animation';
import { paintKitchen } from './backdrop';
import { COLORS } from './colors';
import { createKitchen } from './create';
import { paintRunner } from './paint-cat';
import { paintVacuums } from './paint-vacuums';
import { play } from './rules';
import { paintSigns } from './signs';
import { hasWon, type Kitchen, nightGone, secondsLeft, STEPS_PER_SECOND } from './state';
import { TUNE } from './tune';
import { FIRST_PURSUERS, LEVELS, PARTY_SECONDS } from './tuning';
import { WORDS } from './words';

function step(kitchen: Kitchen, input: Input): void {
  play(kitchen, input);
  animate(kitchen);
}

function paint(kitchen: Kitchen, list: DrawList): void {
  paintKitchen(kitchen, list);
  paintVacuums(kitchen, list);
  paintRunner(kitchen, list);
  paintSigns(kitchen, list);
}

function status(kitchen: Kitchen): Status {
  const { level, levels, lives, dodges } = kitchen;
  const score = Math.floor(kitchen.steps / STEPS_PER_SECOND);
  const gauges = [
    { label: WORDS.gauges.time, text: FIGURES.seconds(Math.ceil(secondsLeft(kitchen))) },
    {
      label: WORDS.gauges.night,
      text: WORDS.level(level, levels),
      share: nightGone(kitchen),
      color: COLORS.moon,
    },
    { label: WORDS.gauges.lives, text: lives, color: COLORS.heart },
  ];
  if (lives === 0)
    return { outcome: 'lost', score, gauges, ending: WORDS.lost(level, levels, dodges) };
  if (!hasWon(kitchen) || kitchen.stepsAfter < PARTY_SECONDS * STEPS_PER_SECOND)
    return { outcome: 'playing', score, gauges };
  const headline = WORDS.congratulations;
  return { outcome: 'won', score, gauges, ending: WORDS.won(dodges), headline };
}

const game: CafeGame<Kitchen> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys, tilt: true },
  tune: TUNE,
  dials: [
    { id: 'levels', ...WORDS.dials.levels, ...LEVELS },
    { id: 'pursuers', ...WORDS.dials.pursuers, ...FIRST_PURSUERS },
  ],
  create: createKitchen,
  step,
  paint,
  status,
};

export default game;
