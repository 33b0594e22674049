import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { approach } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import { type CafeGame, type Gauge, type Status, STEP_SECONDS } from '../../game';
import { paintBackdrop } from './backdrop';
import { isExam, periodOf, SEMESTER_SECONDS, weekAt } from './calendar';
import { COLORS } from './colors';
import type { Bars } from './kinds';
import { playStep } from './rules';
import { gradeOf } from './scoring';
import { paintSigns } from './signs';
import { createSemester, type Semester } from './state';
import { animateStudent, paintStudent } from './student';
import { animateThings, paintThings } from './things';
import { TUNE } from './tune';
import { FULL_BAR } from './tuning';
import { WORDS } from './words';

function barGauge(state: Semester, bar: keyof Bars): Gauge {
  const text = Math.ceil(state[bar]);
  return { label: WORDS.gauges[bar], text, share: state[bar] / FULL_BAR, color: COLORS[bar] };
}

function ending(state: Semester): Message | undefined {
  if (state.outcome === 'playing') return undefined;
  if (state.outcome === 'won') return WORDS.graduated(gradeOf(state), state.bestStreak);
  const week = weekAt(state.seconds);
  return state.health <= 0 ? WORDS.exhausted(week) : WORDS.miserable(week);
}

const game: CafeGame<Semester> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,

  create: (seed, { difficulty }): Semester => createSemester(seed, difficulty),

  step(state: Semester, input: Input): void {
    playStep(state, input);
    animateStudent(state);
    animateThings(state);
    const tense = state.outcome !== 'won' && isExam(periodOf(weekAt(state.seconds)));
    state.tension = approach(state.tension, Number(tense), 1.5, STEP_SECONDS);
  },

  paint(state: Semester, list: DrawList): void {
    paintBackdrop(state, list);
    paintThings(state, list);
    paintStudent(state, list);
    paintSigns(state, list);
  },

  status: (state): Status => ({
    outcome: state.outcome,
    score: state.score,
    gauges: [
      barGauge(state, 'health'),
      barGauge(state, 'joy'),
      { label: WORDS.gauges.clock, text: Math.ceil(SEMESTER_SECONDS - state.seconds) },
      { label: WORDS.gauges.score, text: state.score },
    ],
    ending: ending(state),
  }),
};

export default game;
