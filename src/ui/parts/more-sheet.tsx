import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { Button } from './button';
import { Sheet } from './sheet';

export interface Offer {
  readonly label: string;
  readonly detail?: string;
  readonly isDisabled?: boolean;
  readonly onPick: () => void;
}

interface MoreSheetProps {
  readonly offers: readonly Offer[];
  readonly onClose: () => void;
}

/** What is seldom wanted waits here, where there is room to say what each thing does. */
export function MoreSheet({ offers, onClose }: MoreSheetProps): JSX.Element {
  return (
    <Sheet title={t('more.title')} onClose={onClose}>
      {offers.map(({ label, detail, isDisabled, onPick }) => (
        <Button
          key={label}
          detail={detail}
          disabled={isDisabled}
          onClick={() => {
            onClose();
            onPick();
          }}
        >
          {label}
        </Button>
      ))}
    </Sheet>
  );
}
