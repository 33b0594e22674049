import type { JSX } from 'preact';
import { t } from '../../locales/words';

interface ClockProps {
  readonly seconds: number;
  readonly of: number;
}

export function Clock({ seconds, of }: ClockProps): JSX.Element {
  return (
    <span
      class="clock"
      role="timer"
      aria-label={t('game.secondsLeft', { seconds })}
      style={{ '--share': seconds / of }}
    >
      {seconds}
    </span>
  );
}
