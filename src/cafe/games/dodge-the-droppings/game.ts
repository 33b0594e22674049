import { FIGURES } from '../../figures';
import type { CafeGame, Status } from '../../game';
import { secondsTaken, shareTyped, type State } from './rules/state';
import { stepRules, TYPE_BUTTON } from './rules/step';
import { DEADLINE_SECONDS } from './rules/tuning';
import { effectsOf } from './view/effects';
import { barColor, paint } from './view/paint';
import { TUNE } from './view/tune';
import { animateTypist, View } from './view/typist';
import { WORDS } from './words';

const OUTCOMES = { handedIn: 'won', hit: 'lost', late: 'lost' } as const;

function status(state: State): Status {
  const { end } = state;
  const score = Math.round(secondsTaken(state) * 10) / 10;
  const share = shareTyped(state);
  const written = FIGURES.percent(Math.floor(share * 100));
  return {
    outcome: end ? OUTCOMES[end.how] : 'playing',
    score,
    gauges: [
      { label: WORDS.time, text: FIGURES.tenths(score) },
      { label: WORDS.assignment, text: written, share, color: barColor(state) },
      { label: WORDS.due, text: FIGURES.clock(Math.ceil(DEADLINE_SECONDS - score)) },
    ],
    ending: end ? WORDS.endings[end.how](written) : undefined,
  };
}

class Run extends View {
  readonly show = effectsOf(this);
}

const game: CafeGame<Run> = {
  instructions: WORDS.instructions,
  controls: {
    touch: WORDS.touch,
    keys: WORDS.keys,
    buttons: [{ id: TYPE_BUTTON, label: WORDS.type, code: 'Space' }],
  },
  tune: TUNE,
  movers: ({ cat }) => [cat],
  create: (seed, { difficulty }) => new Run(seed, difficulty),
  step(view, input) {
    stepRules(view, input);
    animateTypist(view);
  },
  paint,
  status,
};

export default game;
