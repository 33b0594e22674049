import { t } from '../../locales/words';
import type { DailyStanding } from '../../profile/daily-streak';
import { dotted } from '../joined';
import { starsText } from './symbols';

/** The stars of today's puzzle, and the run of days that leads up to it. */
export function dailyState({ stars, streak }: DailyStanding): string {
  const today = stars ? starsText(stars) : t('daily.unsolved');
  return dotted([today, streak > 0 && t('daily.streak', { streak })]);
}
