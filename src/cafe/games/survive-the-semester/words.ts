import { type Message, message } from '../../../core/message';
import { numbered } from '../../figures';
import type { BadKind, Kind } from './rules/kinds';
import type { Grade } from './rules/state';
import { WEEKS } from './rules/tuning';

type Occasion = 'midterms' | 'holiday' | 'finals' | 'graduated';

function banner(occasion: Occasion): Message[] {
  return ([1, 2] as const).map((line) => message(`surviveTheSemester.banners.${occasion}.${line}`));
}

export const WORDS = {
  title: message('surviveTheSemester.title'),
  instructions: ([1, 2, 3, 4] as const).map((n) => message(`surviveTheSemester.instructions.${n}`)),
  touch: message('surviveTheSemester.touch'),
  keys: message('surviveTheSemester.keys'),
  gauge: (name: 'health' | 'joy' | 'clock' | 'score'): Message =>
    message(`surviveTheSemester.gauges.${name}`),
  /** Written over the first of each kind. Exams have a banner instead. */
  tag: (kind: Exclude<Kind, 'ace' | 'fail'>): Message => message(`surviveTheSemester.tags.${kind}`),
  ouch: (kind: BadKind): Message => message(`surviveTheSemester.ouch.${kind}`),
  missed: message('surviveTheSemester.missed'),
  blocked: message('surviveTheSemester.blocked'),
  banners: {
    midterms: banner('midterms'),
    holiday: banner('holiday'),
    finals: banner('finals'),
    graduated: banner('graduated'),
  },
  coming: {
    midterms: message('surviveTheSemester.coming.midterms'),
    finals: message('surviveTheSemester.coming.finals'),
  },
  week: numbered((week) => message('surviveTheSemester.week', { week, weeks: WEEKS })),
  graduated: (grade: Grade, streak: number): Message =>
    message(`surviveTheSemester.graduated.${grade}`, { streak }),
  exhausted: (week: number): Message => message('surviveTheSemester.exhausted', { week }),
  miserable: (week: number): Message => message('surviveTheSemester.miserable', { week }),
} as const;
