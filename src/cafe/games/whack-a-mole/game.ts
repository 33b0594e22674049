import { FIGURES } from '../../figures';
import type { CafeGame, Status } from '../../game';
import type { Garden } from './rules/garden';
import { stepRules } from './rules/step';
import { FULL_SECONDS, levelOf } from './rules/tuning';
import { COLORS } from './view/drawings';
import { effectsOf, HURRY_SECONDS } from './view/effects';
import { paint } from './view/paint';
import { animate, GardenView } from './view/poses';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function status({ end, score, secondsLeft, bestStreak }: Garden): Status {
  const cause = end === 'bomb' ? WORDS.blownUp : WORDS.timeUp;
  return {
    outcome: end ? 'lost' : 'playing',
    score,
    gauges: [
      { label: WORDS.gauges.score, text: score },
      {
        label: WORDS.gauges.time,
        text: FIGURES.seconds(Math.ceil(secondsLeft)),
        share: secondsLeft / FULL_SECONDS,
        color: secondsLeft > HURRY_SECONDS ? COLORS.leaf : COLORS.amber,
      },
      { label: WORDS.gauges.level, text: levelOf(score) },
    ],
    ending: end ? cause(bestStreak) : undefined,
  };
}

class Run extends GardenView {
  readonly show = effectsOf(this);
}

const game: CafeGame<Run> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  movers: ({ aim }) => [aim],
  create: (seed, { difficulty }) => new Run(seed, difficulty),
  step(view, input) {
    stepRules(view, input);
    animate(view, input);
  },
  paint,
  status,
};

export default game;
