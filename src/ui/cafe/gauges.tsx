import type { JSX } from 'preact';
import type { Session } from '../../cafe/host/session';
import { cssColor } from '../../core/color';
import { clamp } from '../../core/geometry';
import { useSelected } from '../hooks';

interface GaugesProps {
  readonly session: Session;
  readonly which: 'gauges' | 'farGauges';
  readonly kind?: string;
}

export function Gauges({ session, which, kind = '' }: GaugesProps): JSX.Element {
  // Each reading is a new list, so it is their text that tells whether anything has changed.
  useSelected(session.view, (view) => JSON.stringify(view.status[which]));
  const gauges = session.view.get().status[which];
  return (
    <dl class={`gauges ${kind}`}>
      {gauges?.map(({ label, text, share, color }) => (
        <div
          key={label}
          class={share === undefined ? '' : 'bar'}
          style={color ? { '--tint': cssColor(color) } : undefined}
        >
          <dt>{label}</dt>
          <dd style={{ '--share': clamp(share ?? 0, 0, 1) }}>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
