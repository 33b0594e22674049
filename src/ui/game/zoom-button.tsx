import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { Button } from '../parts/button';

const LENS = 'M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5';

interface ZoomButtonProps {
  readonly magnified: boolean;
  readonly onClick: () => void;
}

/** For whoever cannot pinch, or has not thought of it. */
export function ZoomButton({ magnified, onClick }: ZoomButtonProps): JSX.Element {
  return (
    <Button
      kind="square zoom"
      aria-label={t('game.magnify')}
      title={t('game.magnify')}
      aria-pressed={magnified}
      aria-keyshortcuts="Z"
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={magnified ? LENS : `${LENS}M10.5 8v5`} />
      </svg>
    </Button>
  );
}
