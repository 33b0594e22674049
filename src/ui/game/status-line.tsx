import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { MatchView } from '../../match/controller';
import type { GameRecord } from '../../match/game-record';
import type { Match } from '../../match/match';
import { kindToMove } from '../../match/seats';
import type { Move } from '../../rules/move';
import { makeCell } from '../../rules/notation';
import { isOver, NOBODY, type Seat, seatToMove } from '../../rules/position';
import { lastMover } from '../../rules/turn-order';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { shortNameOf } from '../names';
import { tintOf } from '../parts/picture';
import { Clock } from './clock';
import { announcement, headline, reason } from './outcome';
import { usePreviewTip } from './use-preview-tip';

/** A room's own news, which takes the place of what a game by link would say. */
export interface Told {
  readonly alarm: string | null;
  readonly advice: string | null;
}

interface StatusLineProps {
  readonly table: Table;
  /** The copy that faces the far player. */
  readonly far?: boolean;
  readonly told?: Told;
  /** In place of the table's own. */
  readonly clock?: JSX.Element;
}

/** Under the board: whose turn it is, and who has the last move. */
export function StatusLine({ table, far, told, clock }: StatusLineProps): JSX.Element {
  const { view } = table.controller;
  const match = useSelected(view, (latest) => latest.settled);
  const hint = useSelected(view, (latest) => latest.hint);
  const timedOut = useSelected(view, (latest) => latest.timedOut);
  const refusal = useSelected(table.aim.view, (aim) => aim.refusal);
  const tip = usePreviewTip(table, match);

  const refused = refusal && refusalText(match, match.position.owners[refusal.cell]);
  const alarm = told?.alarm ?? refused ?? (timedOut && timedOutText(match.record, timedOut));
  const advice = told ? told.advice : (hintText(match, hint) ?? offerText(match));
  const { status } = match.position;
  const player = status.kind === 'draw' ? null : match.record.players[status.seat];
  const timed = match.record.clock > 0 && kindToMove(match) === 'local';
  return (
    <div class={far ? 'status far' : 'status'} aria-hidden={far}>
      <p class="status-turn" style={player ? tintOf(player.cat) : undefined}>
        <span>{turnText(match)}</span>
        {timed ? <TableClock table={table} /> : clock}
      </p>
      <p class="status-note">
        {alarm && <span data-alarm>{alarm}</span>}
        {advice && <span data-advice>{advice}</span>}
        {!alarm && !advice && <span>{note(match)}</span>}
        {!alarm && !advice && tip && <span data-advice>{t('game.previewTip')}</span>}
      </p>
      {!far && (
        <>
          <p class="unseen" role="status">
            {announcement(match)}
          </p>
          <p class="unseen" role="status">
            {alarm} {advice}
          </p>
        </>
      )}
    </div>
  );
}

/** Whether a sentence on show names a cell. */
export function useNamesCell({ controller, aim }: Table): boolean {
  const told = useSelected(controller.view, (view) => view.hint !== null || view.timedOut !== null);
  return useSelected(aim.view, (view) => view.preview !== null) || told;
}

function TableClock({ table: { controller } }: { readonly table: Table }): JSX.Element {
  const seconds = useSelected(controller.view, (view) => view.secondsLeft);
  return <Clock seconds={seconds} of={controller.match.get().record.clock} />;
}

function nameAt({ record }: Match, seat: Seat): string {
  return shortNameOf(record.players[seat]);
}

function refusalText(match: Match, owner: Seat): string {
  return owner === NOBODY
    ? t('game.ownCellsOnly')
    : t('game.refused', { owner: nameAt(match, owner) });
}

export function timedOutText({ players, rules }: GameRecord, { seat, cell }: Move): string {
  return t('game.timedOut', { name: shortNameOf(players[seat]), cell: makeCell(rules, cell) });
}

function hintText({ record }: Match, hint: MatchView['hint']): string | null {
  if (hint === null) return null;
  return hint === 'coming'
    ? t('game.hintComing')
    : t('game.hint', { cell: makeCell(record.rules, hint) });
}

function offerText(match: Match): string | null {
  const { drawOffers, ownSeat, unsent } = match.record;
  if (drawOffers.length === 0 || isOver(match.position)) return null;
  if (drawOffers.some((seat) => seat === ownSeat))
    return t(unsent ? 'byLink.notSent' : 'game.youOfferedDraw');
  return t('game.drawOffered', { name: nameAt(match, drawOffers[0]) });
}

function turnText(match: Match): string {
  const kind = kindToMove(match);
  if (kind === null) return headline(match);
  const ids = { local: 'game.toMove', computer: 'game.thinking', remote: 'game.waiting' } as const;
  return t(ids[kind], { name: nameAt(match, seatToMove(match.position)) });
}

function note(match: Match): string {
  const { unsent, resigned, occasion } = match.record;
  if (isOver(match.position)) return reason(match);
  if (kindToMove(match) === 'remote' && !occasion)
    return t(unsent ? 'byLink.notSent' : 'byLink.sent');
  const resigner = resigned.at(-1);
  if (resigner !== undefined) return t('game.stoodIn', { name: nameAt(match, resigner) });
  const last = lastMover(match.position);
  return last === NOBODY ? t('game.noLimit') : t('game.lastMove', { name: nameAt(match, last) });
}
