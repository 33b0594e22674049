import type { JSX } from 'preact';
import type { Table, TableView } from '../../board/table';
import { awaitsReply, isLocalPerson, levelToMove, type Match } from '../../match/match';
import { makeCell } from '../../rules/notation';
import { isOver, NOBODY, seatToMove } from '../../rules/position';
import { lastMover } from '../../rules/turn-order';
import { useLiveText, useSelected } from '../hooks';
import { tintOf } from '../parts/picture';
import { nameOf } from '../words/common';
import { GAME } from '../words/game';
import { announcement, headline, reason } from './outcome';

const SHORTEST_NAMED_CHAIN = 2;

interface StatusLineProps {
  readonly table: Table;
  /** The copy that faces the far player. */
  readonly far?: boolean;
}

/** Under the board: whose turn it is, and who has the last move. */
export function StatusLine({ table, far }: StatusLineProps): JSX.Element {
  const match = useSelected(table.view, (view) => view.settled);
  const refusal = refusalText(
    match,
    useSelected(table.view, (view) => view.refusal),
  );
  const hint = hintText(
    match,
    useSelected(table.view, (view) => view.hint),
  );
  const { status } = match.position;
  const player = status.kind === 'draw' ? null : match.record.players[status.seat];
  const timed = match.record.clock > 0 && isLocalPerson(match.record, seatToMove(match.position));
  return (
    <div class={far ? 'status far' : 'status'} aria-hidden={far}>
      <p class="status-turn" style={player ? tintOf(player.cat) : undefined}>
        {(player && waitText(match, nameOf(player))) ?? headline(match)}
        {timed && <Clock table={table} />}
      </p>
      <p class="status-note" data-refused={refusal ? true : undefined}>
        {refusal ?? hint ?? note(match)}
      </p>
      {!far && (
        <>
          <p class="unseen" role="status">
            {announcement(match)}
          </p>
          <p class="unseen" role="status">
            {refusal ?? hint}
          </p>
        </>
      )}
    </div>
  );
}

function Clock({ table }: { readonly table: Table }): JSX.Element {
  const seconds = useSelected(table.view, (view) => view.secondsLeft);
  const share = seconds / table.match.get().record.clock;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={GAME.secondsLeft(seconds)}
      style={{ '--share': share }}
    >
      {seconds}
    </span>
  );
}

export function ChainCounter({ table }: { readonly table: Table }): JSX.Element {
  const named = useSelected(table.view, (view) => view.chain >= SHORTEST_NAMED_CHAIN);
  const words = useLiveText(table.view, (view) => GAME.chain(view.chain));
  const playing = useSelected(table.view, (view) => view.shown !== view.settled.position);
  return (
    <p class="chain-counter" aria-hidden="true" data-playing={playing || undefined} data-live>
      {named && <span ref={words} />}
    </p>
  );
}

function refusalText({ record, position }: Match, refusal: TableView['refusal']): string | null {
  return refusal && GAME.refused(nameOf(record.players[position.owners[refusal.cell]]));
}

function hintText({ record }: Match, hint: TableView['hint']): string | null {
  if (hint === null) return null;
  return hint === 'coming' ? GAME.hintComing : GAME.hint(makeCell(record.rules, hint));
}

function waitText(match: Match, name: string): string | null {
  if (levelToMove(match)) return GAME.thinking(name);
  return awaitsReply(match) ? GAME.waiting(name) : null;
}

function note(match: Match): string {
  if (awaitsReply(match)) return GAME.sendNote;
  if (isOver(match.position)) return reason(match);
  const last = lastMover(match.position);
  return last === NOBODY ? GAME.noLimit : GAME.lastMove(nameOf(match.record.players[last]));
}
