import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { type Cell, gridOf } from '../../rules/grid';
import { makeCell, makeSeat, makeStatus } from '../../rules/notation';
import { useSelected, useShortcuts, useStore } from '../hooks';
import { nameOf } from '../names';
import { tintOf } from '../parts/picture';
import { Grains } from '../parts/small-board';
import { useServices } from '../services';
import './board-grid.css';
import { Coordinates } from './coordinates';
import { cellAfterKey } from './grid-keys';
import { PreviewBubble } from './preview-bubble';
import { type OnTap, useCellInput } from './use-cell-input';
import type { TableInPage } from './use-table';

/** Something written on a cell, as in a review. */
export interface CellNote {
  /** Its CSS class. */
  readonly kind: string;
  readonly text: string;
  /** Added to the cell's accessible name. */
  readonly spoken: string;
  readonly style?: Record<string, number>;
}

interface BoardGridProps extends TableInPage {
  /** Without it the board is only looked at. */
  readonly onTap?: OnTap;
  readonly notes?: ReadonlyMap<Cell, CellNote>;
  /** Column letters and row numbers. Only a screen whose sentences name no cell goes without. */
  readonly coordinates?: boolean;
}

/** The buttons that take all input. They are invisible unless the canvas cannot draw. */
export function BoardGrid(props: BoardGridProps): JSX.Element {
  const { table, room, onTap, notes, coordinates = true } = props;
  const match = useSelected(table.controller.view, (view) => view.settled);
  const busy = useSelected(table.controller.view, (view) => view.busy);
  const playing = useSelected(table.playback, (view) => view.playing);
  const { drawing, settings } = useServices();
  const plain = !useStore(drawing);
  const numerals = useSelected(settings, (all) => all.numerals) && !playing;
  const { rules } = match.record;
  const { cols, rows } = rules;
  const [tabStop, setTabStop] = useState(Math.floor(rows / 2) * cols + Math.floor(cols / 2));
  const input = useCellInput(table, onTap ?? (() => {}));
  const latestInput = useRef(input);
  latestInput.current = input;
  const focus = (cell: Cell): void => room.current?.querySelectorAll('button')[cell].focus();
  const enter = (): void => onTap && focus(tabStop);
  useShortcuts({ arrowleft: enter, arrowright: enter, arrowup: enter, arrowdown: enter });

  function onKeyDown(event: KeyboardEvent): void {
    // A held Enter would play every turn in the same cell.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const next = cellAfterKey(rules, tabStop, event.key);
    if (next === null) return;
    event.preventDefault();
    setTabStop(next);
    focus(next);
    table.aim.point(next);
  }

  const button = (cell: Cell): JSX.Element => (
    <div role="gridcell" key={cell}>
      <button
        type="button"
        tabIndex={cell === tabStop ? 0 : -1}
        onFocus={() => setTabStop(cell)}
        onClick={(event) => latestInput.current.onCellClick(event, cell)}
        {...describe(match, cell, notes?.get(cell))}
      >
        {plain && <PlainCell match={match} cell={cell} />}
        <Note note={notes?.get(cell)} />
      </button>
    </div>
  );

  // Kept, so that the start of a chain does not wait for up to 144 buttons that have not changed.
  const cells = useMemo(
    () =>
      Array.from({ length: rows }, (_, row) => (
        <div role="row" key={row}>
          {Array.from({ length: cols }, (_, col) => button(row * cols + col))}
        </div>
      )),
    [match, notes, plain, tabStop],
  );

  return (
    <div class="board-room" style={{ '--cols': cols, '--rows': rows }}>
      <div
        ref={room}
        class="board"
        role="grid"
        aria-label={t('game.board')}
        aria-busy={busy ? 'true' : 'false'}
        data-status={makeStatus(match.position.status)}
        data-numerals={numerals || undefined}
        data-own-pointers
        onKeyDown={onKeyDown}
        onFocusOut={(event) =>
          !room.current?.contains(event.relatedTarget as Node) && table.aim.point(null)
        }
        {...input.grid}
      >
        {cells}
      </div>
      {coordinates && <Coordinates rules={rules} />}
      <PreviewBubble table={table} />
    </div>
  );
}

function describe(
  { record, position }: Match,
  cell: Cell,
  note?: CellNote,
): Record<string, string | number> {
  const name = makeCell(record.rules, cell);
  const grains = position.grains[cell];
  const owner = position.owners[cell];
  const limit = gridOf(record.rules).limit[cell];
  const label = grains
    ? t('game.cell', { cell: name, grains, limit, owner: nameOf(record.players[owner]) })
    : t('game.emptyCell', { cell: name, limit });
  return {
    'aria-label': note ? t('game.notedCell', { cell: label, note: note.spoken }) : label,
    'data-cell': name,
    'data-grains': grains,
    'data-owner': grains ? makeSeat(owner) : '',
  };
}

function PlainCell({ match, cell }: { readonly match: Match; readonly cell: Cell }): JSX.Element {
  const { record, position, lastMove } = match;
  const count = position.grains[cell];
  const cat = record.players[position.owners[cell]]?.cat;
  return (
    <span
      class="tile"
      style={count > 0 ? tintOf(cat) : undefined}
      data-ready={count >= gridOf(record.rules).limit[cell] - 1 || undefined}
      data-marked={cell === lastMove?.cell || undefined}
    >
      <Grains cat={cat} count={count} />
    </span>
  );
}

function Note({ note }: { readonly note: CellNote | undefined }): JSX.Element | null {
  if (!note) return null;
  return (
    <span class={`cell-note ${note.kind}`} style={note.style} aria-hidden="true">
      <span>{note.text}</span>
    </span>
  );
}
