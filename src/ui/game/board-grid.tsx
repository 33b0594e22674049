import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { croppedGeometryOf } from '../../board/geometry';
import { language, t } from '../../locales/words';
import type { Cell } from '../../rules/grid';
import { makeCell, makeStatus } from '../../rules/notation';
import { makeRuleSet } from '../../rules/rule-set';
import { useSelected, useShortcuts, useStore } from '../hooks';
import { BoardPicture } from '../parts/board-picture';
import { useServices } from '../services';
import './board-grid.css';
import { CellButton, type CellNote } from './cell-button';
import { Coordinates } from './coordinates';
import { cellAfterKey, middleCell, rowsOf } from './grid-keys';
import { PreviewBubble } from './preview-bubble';
import { type OnTap, useCellInput } from './use-cell-input';
import type { TableInPage } from './use-table';
import { useZoom } from './use-zoom';
import { ZoomButton } from './zoom-button';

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
  const geometry = croppedGeometryOf(rules);
  const [tabStop, setTabStop] = useState(() => middleCell(rules));
  const input = useCellInput(table, onTap ?? (() => {}));
  const latestInput = useRef(input);
  latestInput.current = input;
  const { view, zoom, zoomable, pitch, gestures, toggle, reveal } = useZoom(
    geometry,
    input.release,
  );

  function focus(cell: Cell): void {
    const button = room.current?.querySelector<HTMLElement>(
      `[data-cell="${makeCell(rules, cell)}"]`,
    );
    button?.focus({ preventScroll: zoom.scale > 1 });
    reveal(cell);
  }
  const enter = (): void => onTap && focus(tabStop);
  const toggleZoom = (): void =>
    toggle(table.aim.view.get().selected ?? match.lastMove?.cell ?? tabStop);
  useShortcuts({
    arrowleft: enter,
    arrowright: enter,
    arrowup: enter,
    arrowdown: enter,
    z: toggleZoom,
  });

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

  // Remembered, so that the start of a chain does not wait for up to 400 buttons that have not changed.
  const cells = useMemo(
    () =>
      rowsOf(rules).map((row) => (
        <div role="row" key={row[0]} aria-rowindex={Math.floor(row[0] / rules.cols) + 1}>
          {row.map((cell) => (
            <CellButton
              key={cell}
              match={match}
              cell={cell}
              note={notes?.get(cell)}
              isTabStop={cell === tabStop}
              onFocus={() => setTabStop(cell)}
              onClick={(event) => latestInput.current.onCellClick(event, cell)}
            />
          ))}
        </div>
      )),
    [match, notes, tabStop, language.get()],
  );
  const picture = useMemo(
    () =>
      plain && (
        <BoardPicture
          position={match.position}
          geometry={geometry}
          cats={match.record.players.map(({ cat }) => cat)}
          marked={match.lastMove ? [match.lastMove.cell] : []}
        />
      ),
    [match, plain],
  );

  const style = {
    '--wide': geometry.width,
    '--high': geometry.height,
    '--zoom': zoom.scale,
    '--pan-x': `${zoom.x}px`,
    '--pan-y': `${zoom.y}px`,
  };
  return (
    <>
      <div
        ref={view}
        class="board-room"
        style={style}
        data-outline={geometry.outline}
        data-magnified={zoom.scale > 1 || undefined}
      >
        <div class="board-view" {...gestures}>
          {picture}
          <div
            ref={room}
            class="board"
            role="grid"
            aria-label={t('game.board')}
            aria-busy={busy ? 'true' : 'false'}
            aria-colcount={rules.cols}
            aria-rowcount={rules.rows}
            data-rules={makeRuleSet(rules)}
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
        </div>
        {coordinates && <Coordinates rules={rules} pitch={pitch} />}
        <PreviewBubble table={table} />
      </div>
      {zoomable && <ZoomButton magnified={zoom.scale > 1} onClick={toggleZoom} />}
    </>
  );
}
