import type { JSX } from 'preact';
import { Icon } from '../parts/icon';
import { Steps } from '../parts/steps';
import { INSTALL } from '../words/menus';

export function InstallSteps(): JSX.Element {
  return (
    <div class="page">
      <h1>
        <Icon name="share" /> {INSTALL.title}
      </h1>
      <Steps steps={INSTALL.steps} />
      <p class="aside">{INSTALL.note}</p>
    </div>
  );
}
