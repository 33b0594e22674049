import type { ComponentChildren, JSX } from 'preact';
import { between, createRandom } from '../../core/random';
import './constellation.css';

export interface Star {
  readonly label: string;
  readonly face: ComponentChildren;
  readonly caption: ComponentChildren;
  /** How much of it is won, from 0 to 1. */
  readonly share: number;
  /** The one to try. */
  readonly isNext?: boolean;
  readonly isLocked?: boolean;
  readonly style: Record<string, string>;
  readonly onClick: () => void;
}

interface ConstellationProps {
  readonly stars: readonly Star[];
  readonly perRow: number;
  /** Gives it a shape of its own. */
  readonly seed: number;
}

/** Buttons strung on a winding line. */
export function Constellation({ stars, perRow, seed }: ConstellationProps): JSX.Element {
  const random = createRandom(seed);
  const rows = Math.ceil(stars.length / perRow);
  const places = stars.map((_, index) => {
    const row = Math.floor(index / perRow);
    const col = row % 2 === 0 ? index % perRow : perRow - 1 - (index % perRow);
    return {
      x: (100 * (col + between(random, 0.42, 0.58))) / perRow,
      y: (100 * (row + between(random, 0.22, 0.44))) / rows,
    };
  });
  return (
    <div class="constellation" style={{ '--rows': rows, '--per-row': perRow }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {places.slice(1).map((to, index) => (
          <line
            x1={places[index].x}
            y1={places[index].y}
            x2={to.x}
            y2={to.y}
            style={stars[index].style}
            data-lit={stars[index].share > 0 || undefined}
          />
        ))}
      </svg>
      {stars.map(
        ({ label, face, caption, share, isNext = false, isLocked, style, onClick }, index) => (
          <button
            type="button"
            aria-label={label}
            aria-current={isNext}
            data-locked={isLocked || undefined}
            style={{
              ...style,
              '--share': share,
              left: `${places[index].x}%`,
              top: `${places[index].y}%`,
            }}
            onClick={onClick}
          >
            <b>{face}</b> <small>{caption}</small>
          </button>
        ),
      )}
    </div>
  );
}
