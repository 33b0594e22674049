import { NOBODY, type Position, seatToMove } from '../../rules/position';

/** The same for positions that differ only by turning, mirroring or swapping the seats. */
export function symmetryKey(position: Position): string {
  const { rules, grains, owners } = position;
  const { cols, rows } = rules;
  const mover = seatToMove(position);
  const cells = grains.map((count, cell) =>
    owners[cell] === NOBODY ? '.' : `${count}${owners[cell] === mover ? '+' : '-'}`,
  );
  const lines = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  const columns = lines[0].map((_, col) => lines.map((line) => line[col]));
  const views = [lines, columns]
    .flatMap((view) => [view, view.toReversed()])
    .flatMap((view) => [view, view.map((line) => line.toReversed())]);
  return views.map((view) => view.map((line) => line.join('')).join('/')).sort()[0];
}
