import type { JSX } from 'preact';
import { t } from '../../locales/words';
import './key-list.css';

export function KeyList(): JSX.Element {
  const keys = {
    move: t('keys.caps.arrows'),
    drop: t('keys.caps.enter'),
    undo: 'U',
    redo: 'R',
    hint: 'H',
    lastChain: 'L',
    magnify: 'Z',
    modes: 'M',
    putAside: t('keys.caps.esc'),
    mute: 'S',
    fullScreen: 'F',
    list: '?',
  };
  const actions = Object.keys(keys) as (keyof typeof keys)[];
  return (
    <dl class="key-list">
      {actions.map((action) => (
        <div>
          <dt>
            <kbd>{keys[action]}</kbd>
          </dt>
          <dd>{t(`keys.does.${action}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
