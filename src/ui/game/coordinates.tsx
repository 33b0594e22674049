import type { JSX } from 'preact';
import { geometryOf } from '../../board/geometry';
import { makeCell } from '../../rules/notation';
import type { RuleSet } from '../../rules/rule-set';

/**
 * On the board's rim, so that they come and go without moving it; on a magnified board, at the
 * sides of its view. Screen readers have the cells' own names.
 */
export function Coordinates({ rules }: { readonly rules: RuleSet }): JSX.Element {
  const { centres } = geometryOf(rules);
  return (
    <div class="coordinates" aria-hidden="true">
      <div class="letters">
        {Array.from({ length: rules.cols }, (_, col) => (
          <span style={{ '--at': centres[col].x }}>{makeCell(rules, col)[0]}</span>
        ))}
      </div>
      <div class="numbers">
        {Array.from({ length: rules.rows }, (_, row) => (
          <span style={{ '--at': centres[row * rules.cols].y }}>{row + 1}</span>
        ))}
      </div>
    </div>
  );
}
