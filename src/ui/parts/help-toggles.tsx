import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Setup } from '../../match/game-record';
import { Toggle } from './fields';

interface HelpTogglesProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  readonly byLink?: boolean;
}

export function HelpToggles({ setup, onChange, byLink }: HelpTogglesProps): JSX.Element {
  return (
    <>
      <Toggle
        label={t('byLink.allowsUndo')}
        note={byLink ? t('byLink.undoNote') : undefined}
        value={setup.allowsUndo}
        onChange={(allowsUndo) => onChange({ ...setup, allowsUndo })}
      />
      <Toggle
        label={t('byLink.allowsHints')}
        note={t('byLink.hintsNote')}
        value={setup.allowsHints}
        onChange={(allowsHints) => onChange({ ...setup, allowsHints })}
      />
    </>
  );
}
