import type { JSX } from 'preact';
import { croppedGeometryOf } from '../../board/geometry';
import { makeCell } from '../../rules/notation';
import type { RuleSet } from '../../rules/rule-set';

/** Closer than this, labels would touch, and only some are shown. */
const LEAST_GAP_PIXELS = 15;

interface CoordinatesProps {
  readonly rules: RuleSet;
  readonly pitch: number;
}

/**
 * On the board's rim, so that they come and go without moving it; on a magnified board, at the
 * sides of its view. Screen readers have the cells' own names.
 */
export function Coordinates({ rules, pitch }: CoordinatesProps): JSX.Element {
  const { centres, width, height } = croppedGeometryOf(rules);
  const stride = pitch > 0 ? Math.ceil(LEAST_GAP_PIXELS / pitch) : 1;
  const upTo = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / stride) }, (_, index) => index * stride);
  const columns = upTo(rules.cols).filter((col) => centres[col].x >= 0 && centres[col].x < width);
  const middleOf = (row: number): number => centres[row * rules.cols].y;
  const rows = upTo(rules.rows).filter((row) => middleOf(row) > 0 && middleOf(row) < height);
  return (
    <div class="coordinates" aria-hidden="true">
      <div class="letters">
        {columns.map((col) => (
          <span style={{ '--at': centres[col].x }}>{makeCell(rules, col)[0]}</span>
        ))}
      </div>
      <div class="numbers">
        {rows.map((row) => (
          <span style={{ '--at': middleOf(row) }}>{row + 1}</span>
        ))}
      </div>
    </div>
  );
}
