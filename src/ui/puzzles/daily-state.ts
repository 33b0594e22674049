import { t } from '../../locales/words';
import { dotted } from '../joined';
import { starsText } from './symbols';

/** The stars of today's puzzle, and the run of days that leads up to it. */
export function dailyState(earned: number | undefined, streak: number): string {
  const today = earned ? starsText(earned) : t('daily.unsolved');
  return dotted([today, streak > 0 && t('daily.streak', { streak })]);
}
