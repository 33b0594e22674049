import type { ComponentChildren, JSX } from 'preact';
import { grainDrawing } from '../../art/grains';
import { type Geometry, geometryOf, outlinePath } from '../../board/geometry';
import type { CatId } from '../../core/cats';
import { onCircle, TAU } from '../../core/geometry';
import { type Cell, gridOf } from '../../rules/grid';
import { isReady, NOBODY, type Position } from '../../rules/position';
import './board-picture.css';
import { Paths, tintOf } from './picture';

const CELL_SIZE = 0.88;

interface BoardPictureProps {
  readonly position: Position;
  /** By seat. */
  readonly cats: readonly CatId[];
  /** Without it the picture is hidden from screen readers. */
  readonly label?: string;
  /** All the board's places, unless another is given. */
  readonly geometry?: Geometry;
  readonly marked?: readonly Cell[];
  /** Drawn on top, in the geometry's units. */
  readonly children?: ComponentChildren;
}

/** A position on any board, as SVG whose view box is exactly the board's geometry. */
export function BoardPicture(props: BoardPictureProps): JSX.Element {
  const { position, cats, label, marked = [], children } = props;
  const { rules, grains, owners } = position;
  const geometry = props.geometry ?? geometryOf(rules);
  const outline = outlinePath(geometry, CELL_SIZE);
  const at = (cell: Cell): string =>
    `translate(${geometry.centres[cell].x} ${geometry.centres[cell].y})`;
  return (
    <svg
      class="board-picture"
      viewBox={`0 0 ${geometry.width} ${geometry.height}`}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {rules.wrap && <rect class="seam" width={geometry.width} height={geometry.height} rx={0.2} />}
      {gridOf(rules).cells.map((cell) => {
        const cat = owners[cell] === NOBODY ? undefined : cats.at(owners[cell]);
        return (
          <g key={cell} transform={at(cell)} style={cat && tintOf(cat)}>
            <path
              class="outline"
              d={outline}
              data-ready={(cat && isReady(position, cell)) || undefined}
            />
            {cat && <Grains cat={cat} count={grains[cell]} />}
          </g>
        );
      })}
      {marked.map((cell) => (
        <path class="marked" transform={at(cell)} d={outlinePath(geometry, 1)} />
      ))}
      {children}
    </svg>
  );
}

function Grains({ cat, count }: { readonly cat: CatId; readonly count: number }): JSX.Element {
  const drawing = grainDrawing(cat);
  const scale = (count === 1 ? 0.5 : 0.62 / Math.sqrt(count + 0.6)) / drawing.width;
  const radius = count === 1 ? 0 : Math.min(0.27, 0.15 + count * 0.02);
  return (
    <>
      {Array.from({ length: count }, (_, grain) => {
        const { x, y } = onCircle({ x: 0, y: 0 }, radius, ((grain + 0.5) / count + 0.25) * TAU);
        return (
          <g transform={`translate(${x} ${y}) scale(${scale})`}>
            <Paths drawing={drawing} />
          </g>
        );
      })}
    </>
  );
}
