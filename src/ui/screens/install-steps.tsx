import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { Icon } from '../parts/icon';
import { Steps } from '../parts/steps';

const STEPS = ['share', 'choose', 'add'] as const;

export function InstallSteps(): JSX.Element {
  return (
    <div class="page">
      <h1>
        <Icon name="share" /> {t('install.title')}
      </h1>
      <Steps steps={STEPS.map((step) => [t(`install.${step}.lead`), t(`install.${step}.text`)])} />
      <p class="aside">{t('install.note')}</p>
    </div>
  );
}
