import type { JSX } from 'preact';
import './line-graph.css';

interface LineGraphProps {
  /** Oldest first, and at least one. */
  readonly values: readonly number[];
  /** The ends of the scale are multiples of this. */
  readonly step: number;
  readonly textOf: (value: number) => string;
  /** What the graph shows, in words. */
  readonly label: string;
}

export function LineGraph({ values, step, textOf, label }: LineGraphProps): JSX.Element {
  const top = Math.max(1, Math.ceil(Math.max(...values) / step)) * step;
  const bottom = Math.min(top - step, Math.floor(Math.min(...values) / step) * step);
  const points = values.map((value, index) => {
    const across = values.length > 1 ? index / (values.length - 1) : 0.5;
    return `${100 * across} ${(100 * (top - value)) / (top - bottom)}`;
  });
  return (
    <div class="line-graph" role="img" aria-label={label}>
      <span>{textOf(top)}</span>
      <span>{textOf(bottom)}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        <polyline points={points.join(' ')} />
        <path class="dots" d={points.map((point) => `M${point}h0`).join('')} />
        <path class="latest" d={`M${points.at(-1)}h0`} />
      </svg>
    </div>
  );
}
