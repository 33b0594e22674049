import type { JSX } from 'preact';
import type { Session } from '../../cafe/host/session';
import { cssColor } from '../../core/color';
import { clamp } from '../../core/geometry';
import { useSelected } from '../hooks';

export function Gauges({ session }: { readonly session: Session }): JSX.Element {
  const gauges = useSelected(session.view, (view) => view.status.gauges);
  return (
    <dl class="gauges">
      {gauges.map(({ label, text, share, color }) => (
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
