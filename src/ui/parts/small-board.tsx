import type { JSX } from 'preact';
import { grainDrawing } from '../../art/grains';
import type { CatId } from '../../core/cats';
import { type Cell, gridOf } from '../../rules/grid';
import type { Position } from '../../rules/position';
import './small-board.css';
import { Picture, tintOf } from './picture';

interface SmallBoardProps {
  readonly position: Position;
  /** By seat. */
  readonly cats: readonly CatId[];
  readonly label: string;
  readonly marked?: Cell;
}

export function Grains({
  cat,
  count,
}: {
  readonly cat: CatId;
  readonly count: number;
}): JSX.Element {
  return (
    <span class="grains">
      {Array.from({ length: count }, () => (
        <Picture layers={[grainDrawing(cat)]} />
      ))}
    </span>
  );
}

/** A still picture of a position. */
export function SmallBoard({ position, cats, label, marked }: SmallBoardProps): JSX.Element {
  const { limit } = gridOf(position.rules);
  return (
    <div
      class="small-board"
      role="img"
      aria-label={label}
      style={{ '--cols': position.rules.cols }}
    >
      {position.grains.map((count, cell) => {
        const cat = cats[position.owners[cell]];
        return (
          <span
            class="tile"
            style={count > 0 ? tintOf(cat) : undefined}
            data-ready={count >= limit[cell] - 1 || undefined}
            data-marked={cell === marked || undefined}
          >
            <Grains cat={cat} count={count} />
          </span>
        );
      })}
    </div>
  );
}
