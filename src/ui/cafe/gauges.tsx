import type { JSX } from 'preact';
import type { Gauge } from '../../cafe/game';
import type { Session, SessionView } from '../../cafe/host/session';
import { cssColor } from '../../core/color';
import { clamp } from '../../core/geometry';
import { say } from '../../locales/words';
import { useSelected } from '../hooks';
import { useLive, writeText } from '../parts/use-live';

type Readings = readonly Gauge[];

const NONE: Readings = [];

interface GaugesProps {
  readonly session: Session;
  readonly which: 'gauges' | 'farGauges';
  readonly kind?: string;
}

/** Renders when the gauges themselves change. Their readings are written straight in. */
export function Gauges({ session, which, kind = '' }: GaugesProps): JSX.Element {
  const gaugesOf = (view: SessionView): Readings => view.status[which] ?? NONE;
  useSelected(session.view, (view) => gaugesOf(view).map(dressOf).join());
  const list = useLive<HTMLDListElement, SessionView, Readings>(
    session.view,
    gaugesOf,
    showReadings,
  );
  return (
    <dl class={`gauges ${kind}`} ref={list} data-live>
      {gaugesOf(session.view.get()).map(({ label, share, color }) => (
        <div
          key={label.id}
          class={share === undefined ? '' : 'bar'}
          style={color ? { '--tint': cssColor(color) } : undefined}
        >
          <dt>{say(label)}</dt>
          <dd />
        </div>
      ))}
    </dl>
  );
}

function dressOf({ label, share, color }: Gauge): string {
  return `${label.id} ${color} ${share === undefined}`;
}

function showReadings(list: HTMLElement, gauges: Readings): void {
  const figures = list.querySelectorAll('dd');
  // Other gauges are about to be rendered, and their readings are written then.
  if (figures.length !== gauges.length) return;
  figures.forEach((figure, index) => {
    const { text, share } = gauges[index];
    writeText(figure, typeof text === 'number' ? String(text) : say(text));
    if (share !== undefined) figure.style.setProperty('--share', clamp(share, 0, 1).toFixed(2));
  });
}
