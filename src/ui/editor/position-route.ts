import { mapOfPosition } from '../../editor/from-position';
import type { Match } from '../../match/match';
import { isOver, type Position } from '../../rules/position';
import { editorRoute } from './routes';

/** A position could be played out from the editor, which would be a hint. */
export function mayEdit({ record, position }: Match): boolean {
  return record.allowsHints || isOver(position);
}

export function positionRoute(position: Position): string {
  const { rules, changes } = mapOfPosition(position);
  return editorRoute(rules) + (changes.length > 0 ? `?changed=${changes.join()}` : '');
}
