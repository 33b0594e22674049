import type { Kind } from './kinds';

export const WORDS = {
  title: 'Survive the Semester',
  instructions: [
    'Keep health and joy above zero until the clock runs out.',
    'Catch what falls in bubbles: sleep gives health, yarn joy, pizza both, and a book blocks one hit. Each one that you miss costs you.',
    'Dodge whatever has spikes: deadlines, germs, failed exams.',
    'Coffee trades health for joy, and doubles your points for a while. Streaks multiply them.',
  ],
  touch: 'Slide a finger anywhere to run.',
  keys: 'Mouse, arrows, or A and D.',
  gauges: { health: 'Health', joy: 'Joy', clock: 'Time', score: 'Score' },
  /** Written beside the first of each kind. Exams have a banner instead. */
  tags: {
    sleep: 'SLEEP: HEALTH',
    yarn: 'PLAY: JOY',
    pizza: 'PIZZA: BOTH',
    book: 'STUDY: SHIELD',
    coffee: 'HEALTH FOR JOY',
    deadline: 'DEADLINE!',
    germ: 'FLU!',
  } as Partial<Record<Kind, string>>,
  ouch: { deadline: 'OVERDUE!', germ: 'ACHOO!', fail: 'FLUNKED!' },
  missed: 'MISSED',
  blocked: 'PREPARED!',
  banners: {
    midterms: ['MIDTERMS', 'FIND THE GAP'],
    holiday: ['SPRING BREAK', 'TREAT YOURSELF'],
    finals: ['FINALS', 'NEARLY THERE'],
    graduated: ['GRADUATED!', 'HATS OFF'],
  },
  coming: { midterms: 'MIDTERMS NEXT', finals: 'FINALS NEXT' },
  week: (week: number, weeks: number): string => `WEEK ${week} OF ${weeks}`,
  points: (points: number): string => `+${points}`,
  multiplier: (times: number): string => `x${times}`,
  graduated: (grade: string, streak: number): string =>
    `Mochi graduates with ${grade}, and a best streak of ${streak}.`,
  /** From the worst to the best. */
  grades: ['a bare pass', 'a C', 'a B', 'an A', 'an A+'],
  exhausted: (week: number): string => `Out of health in week ${week}. Mochi needs a long nap.`,
  miserable: (week: number): string => `Out of joy in week ${week}. Mochi has gone home to sulk.`,
} as const;
