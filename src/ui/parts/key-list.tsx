import type { JSX } from 'preact';
import './key-list.css';
import { KEYS } from '../words/settings';

export function KeyList(): JSX.Element {
  return (
    <dl class="key-list">
      {KEYS.list.map(([key, action]) => (
        <div>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
