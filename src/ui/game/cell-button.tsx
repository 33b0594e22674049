import type { JSX } from 'preact';
import { croppedGeometryOf } from '../../board/geometry';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { type Cell, gridOf } from '../../rules/grid';
import { makeCell, makeSeat } from '../../rules/notation';
import { NOBODY } from '../../rules/position';
import { nameOf } from '../names';

/** Something written on a cell, as in a review. */
export interface CellNote {
  /** Its CSS class. */
  readonly kind: string;
  readonly text: string;
  /** Added to the cell's accessible name. */
  readonly spoken: string;
  readonly style?: Record<string, number>;
}

interface CellButtonProps {
  readonly match: Match;
  readonly cell: Cell;
  readonly note: CellNote | undefined;
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
  readonly onClick: (event: MouseEvent) => void;
}

export function CellButton(props: CellButtonProps): JSX.Element {
  const { match, cell, note, isTabStop, onFocus, onClick } = props;
  const { rules, players } = match.record;
  const { x, y } = croppedGeometryOf(rules).centres[cell];
  const name = makeCell(rules, cell);
  const grains = match.position.grains[cell];
  const owner = match.position.owners[cell];
  const limit = gridOf(rules).limit[cell];
  const label =
    owner === NOBODY
      ? t('game.emptyCell', { cell: name, limit })
      : t('game.cell', { cell: name, grains, limit, owner: nameOf(players[owner]) });
  return (
    <div role="gridcell" aria-colindex={(cell % rules.cols) + 1} style={{ '--x': x, '--y': y }}>
      <button
        type="button"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={note ? t('game.notedCell', { cell: label, note: note.spoken }) : label}
        data-cell={name}
        data-grains={grains}
        data-owner={owner === NOBODY ? '' : makeSeat(owner)}
        onFocus={onFocus}
        onClick={onClick}
      >
        {note && (
          <span class={`cell-note ${note.kind}`} style={note.style} aria-hidden="true">
            <span>{note.text}</span>
          </span>
        )}
      </button>
    </div>
  );
}
