import type { JSX } from 'preact';
import { imagesIn, type Mirror, MIRRORS } from '../../editor/mirror';
import { t } from '../../locales/words';
import type { RuleSet } from '../../rules/rule-set';
import { Choice } from '../parts/choice';
import { Sheet } from '../parts/sheet';

interface MirrorSheetProps {
  readonly rules: RuleSet;
  readonly mirror: Mirror;
  readonly onChange: (mirror: Mirror) => void;
  readonly onClose: () => void;
}

export function MirrorSheet({ rules, mirror, onChange, onClose }: MirrorSheetProps): JSX.Element {
  const options = MIRRORS.filter((it) => imagesIn(rules, it)).map((value) => ({
    value,
    label: t(`editor.mirrors.${value}`),
  }));
  return (
    <Sheet title={t('editor.mirror')} onClose={onClose}>
      <Choice
        legend={t('editor.mirror')}
        kind="unlabelled mirrors"
        options={options}
        value={mirror}
        note={t('editor.mirrorNote')}
        onChange={onChange}
      />
      {rules.hex && <p class="note">{t('editor.hexMirrors')}</p>}
    </Sheet>
  );
}
