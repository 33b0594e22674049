import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { Choice, optionsFor } from './choice';

interface ClockChoiceProps {
  /** Seconds for each move; 0 is no clock. */
  readonly clocks: readonly number[];
  readonly value: number;
  readonly note?: string;
  readonly onChange: (seconds: number) => void;
}

export function ClockChoice({ clocks, ...choice }: ClockChoiceProps): JSX.Element {
  const options = optionsFor(clocks, (seconds) =>
    seconds ? t('custom.seconds', { seconds }) : t('custom.noClock'),
  );
  return <Choice<number> legend={t('custom.clock')} options={options} {...choice} />;
}
