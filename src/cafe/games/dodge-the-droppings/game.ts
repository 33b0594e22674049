import type { Input } from '../../../core/arcade-input';
import { FIGURES } from '../../figures';
import type { CafeGame, Status } from '../../game';
import { animateTypist, SplatSystem } from './animation';
import { barColor, paint } from './paint';
import { stepRules, TYPE_BUTTON } from './rules';
import { createState, secondsTaken, shareTyped, type State } from './state';
import { TUNE } from './tune';
import { DEADLINE_SECONDS } from './tuning';
import { WORDS } from './words';

const OUTCOMES = { handedIn: 'won', hit: 'lost', late: 'lost' } as const;

function step(state: State, input: Input): void {
  stepRules(state, input);
  SplatSystem(state);
  animateTypist(state);
}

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

const game: CafeGame<State> = {
  instructions: WORDS.instructions,
  controls: {
    touch: WORDS.touch,
    keys: WORDS.keys,
    buttons: [{ id: TYPE_BUTTON, label: WORDS.type, code: 'Space' }],
  },
  tune: TUNE,
  create: (seed, { difficulty }): State => createState(seed, difficulty),
  step,
  paint,
  status,
};

export default game;
