import { type Message, message } from '../../../core/message';
import { numbered } from '../../figures';
import { WEEKS } from './calendar';
import type { Kind } from './kinds';
import type { Grade } from './scoring';

export const WORDS = {
  title: message('surviveTheSemester.title'),
  instructions: [
    message('surviveTheSemester.instructions.1'),
    message('surviveTheSemester.instructions.2'),
    message('surviveTheSemester.instructions.3'),
    message('surviveTheSemester.instructions.4'),
  ],
  touch: message('surviveTheSemester.touch'),
  keys: message('surviveTheSemester.keys'),
  gauges: {
    health: message('surviveTheSemester.gauges.health'),
    joy: message('surviveTheSemester.gauges.joy'),
    clock: message('surviveTheSemester.gauges.clock'),
    score: message('surviveTheSemester.gauges.score'),
  },
  /** Written beside the first of each kind. Exams have a banner instead. */
  tags: {
    sleep: message('surviveTheSemester.tags.sleep'),
    yarn: message('surviveTheSemester.tags.yarn'),
    pizza: message('surviveTheSemester.tags.pizza'),
    book: message('surviveTheSemester.tags.book'),
    coffee: message('surviveTheSemester.tags.coffee'),
    deadline: message('surviveTheSemester.tags.deadline'),
    germ: message('surviveTheSemester.tags.germ'),
  } as Partial<Record<Kind, Message>>,
  ouch: {
    deadline: message('surviveTheSemester.ouch.deadline'),
    germ: message('surviveTheSemester.ouch.germ'),
    fail: message('surviveTheSemester.ouch.fail'),
  },
  missed: message('surviveTheSemester.missed'),
  blocked: message('surviveTheSemester.blocked'),
  banners: {
    midterms: [
      message('surviveTheSemester.banners.midterms.1'),
      message('surviveTheSemester.banners.midterms.2'),
    ],
    holiday: [
      message('surviveTheSemester.banners.holiday.1'),
      message('surviveTheSemester.banners.holiday.2'),
    ],
    finals: [
      message('surviveTheSemester.banners.finals.1'),
      message('surviveTheSemester.banners.finals.2'),
    ],
    graduated: [
      message('surviveTheSemester.banners.graduated.1'),
      message('surviveTheSemester.banners.graduated.2'),
    ],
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
