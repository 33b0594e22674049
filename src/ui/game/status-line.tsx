import type { JSX } from 'preact';
import type { Table, TableView } from '../../board/table';
import { levelToMove, type Match } from '../../match/match';
import { isOver, NOBODY } from '../../rules/position';
import { lastMover } from '../../rules/turn-order';
import { useSelected } from '../hooks';
import { tintOf } from '../parts/picture';
import { nameOf } from '../words/common';
import { GAME } from '../words/game';
import { announcement, headline, reason } from './outcome';

const SHORTEST_NAMED_CHAIN = 2;

/** Under the board: whose turn it is, and who has the last move. */
export function StatusLine({ table }: { readonly table: Table }): JSX.Element {
  const match = useSelected(table.view, (view) => view.settled);
  const refusal = useSelected(table.view, (view) => view.refusal);
  const { status } = match.position;
  const player = status.kind === 'draw' ? null : match.record.players[status.seat];
  const thinking = player && levelToMove(match) && GAME.thinking(nameOf(player));
  return (
    <div class="status">
      <p class="status-turn" style={player ? tintOf(player.cat) : undefined}>
        {thinking || headline(match)}
      </p>
      <p class="status-note" data-refused={refusal ? true : undefined}>
        {refusalText(match, refusal) ?? note(match)}
      </p>
      <p class="unseen" role="status">
        {refusalText(match, refusal) ?? announcement(match)}
      </p>
    </div>
  );
}

export function ChainCounter({ table }: { readonly table: Table }): JSX.Element {
  const chain = useSelected(table.view, (view) => view.chain);
  const playing = useSelected(table.view, (view) => view.shown !== view.settled.position);
  return (
    <p class="chain-counter" aria-hidden="true" data-playing={playing || undefined}>
      {chain >= SHORTEST_NAMED_CHAIN && <span>{GAME.chain(chain)}</span>}
    </p>
  );
}

function refusalText({ record, position }: Match, refusal: TableView['refusal']): string | null {
  return refusal && GAME.refused(nameOf(record.players[position.owners[refusal.cell]]));
}

function note(match: Match): string {
  if (isOver(match.position)) return reason(match);
  const last = lastMover(match.position);
  return last === NOBODY ? GAME.noLimit : GAME.lastMove(nameOf(match.record.players[last]));
}
