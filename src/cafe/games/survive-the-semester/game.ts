import type { Message } from '../../../core/message';
import type { CafeGame, Gauge } from '../../game';
import { gradeOf, type Semester } from './rules/state';
import { stepRules } from './rules/step';
import { FULL_BAR, SEMESTER_SECONDS, weekAt } from './rules/tuning';
import { COLORS } from './view/drawings';
import { effectsOf } from './view/effects';
import { paint } from './view/paint';
import { animate, View } from './view/student';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function barGauge(state: Semester, bar: 'health' | 'joy'): Gauge {
  const text = Math.ceil(state[bar]);
  return { label: WORDS.gauge(bar), text, share: state[bar] / FULL_BAR, color: COLORS[bar] };
}

function ending(state: Semester): Message | undefined {
  if (state.outcome === 'playing') return undefined;
  if (state.outcome === 'won') return WORDS.graduated(gradeOf(state), state.bestStreak);
  const week = weekAt(state.seconds);
  return state.health <= 0 ? WORDS.exhausted(week) : WORDS.miserable(week);
}

class Run extends View {
  readonly show = effectsOf(this);
}

const game: CafeGame<Run> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  movers: ({ cat }) => [cat],
  create: (seed, { difficulty }) => new Run(seed, difficulty),
  step(view, input) {
    stepRules(view, input);
    animate(view);
  },
  paint,
  status: (state) => ({
    outcome: state.outcome,
    score: state.score,
    gauges: [
      barGauge(state, 'health'),
      barGauge(state, 'joy'),
      { label: WORDS.gauge('clock'), text: Math.ceil(SEMESTER_SECONDS - state.seconds) },
      { label: WORDS.gauge('score'), text: state.score },
    ],
    ending: ending(state),
  }),
};

export default game;
