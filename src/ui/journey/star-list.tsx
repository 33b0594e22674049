import type { JSX } from 'preact';
import { type Star, STARS } from '../../learn/journey/attempt';
import type { JourneyLevel } from '../../learn/journey/levels';
import { t } from '../../locales/words';
import './star-list.css';

export function goalText({ goal: [kind, count] }: JourneyLevel): string {
  return t(`goal.${kind}`, { count });
}

interface StarListProps {
  readonly level: JourneyLevel;
  readonly earned: readonly Star[];
}

/** A level's three stars, and what each is for. */
export function StarList({ level, earned }: StarListProps): JSX.Element {
  return (
    <ul class="star-list">
      {STARS.map((star) => {
        const isEarned = earned.includes(star);
        return (
          <li data-earned={isEarned || undefined}>
            <b role="img" aria-label={t(isEarned ? 'star.earned' : 'star.open')}>
              {isEarned ? '★' : '☆'}
            </b>{' '}
            {star === 'goal' ? goalText(level) : t(`star.${star}`)}
          </li>
        );
      })}
    </ul>
  );
}
