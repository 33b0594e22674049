import type { JSX } from 'preact';
import { makeCell } from '../../rules/notation';
import type { RuleSet } from '../../rules/rule-set';

/** On the board's rim, so that they come and go without moving it. Cells have their own names. */
export function Coordinates({ rules }: { readonly rules: RuleSet }): JSX.Element {
  return (
    <div class="coordinates" aria-hidden="true">
      {Array.from({ length: rules.cols }, (_, col) => (
        <span style={{ '--x': col + 0.5, '--y': 0 }}>{makeCell(rules, col)[0]}</span>
      ))}
      {Array.from({ length: rules.rows }, (_, row) => (
        <span style={{ '--x': 0, '--y': row + 0.5 }}>{row + 1}</span>
      ))}
    </div>
  );
}
