import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { turnCountOf } from '../../match/turn-count';
import { cellsStolen } from '../../rules/move';
import { makeCell } from '../../rules/notation';
import { countCells } from '../../rules/position';
import { nameOf } from '../names';

/** Who won, or whose turn it is. */
export function headline({ record, position: { status } }: Match): string {
  if (status.kind === 'draw') return t('result.draw');
  const name = nameOf(record.players[status.seat]);
  return status.kind === 'won' ? t('result.wins', { name }) : t('game.toMove', { name });
}

/** Why a finished game ended as it did. */
export function reason(match: Match): string {
  const { record, position } = match;
  const { status } = position;
  const [most, next] = countCells(position, record.players.length).sort((a, b) => b - a);
  if (status.kind === 'won' && status.by === 'resignation') {
    const seat = record.resigned.findLast((it) => !record.players[it].level) ?? 0;
    return t('result.byResignation', { name: nameOf(record.players[seat]) });
  }
  if (status.kind === 'draw') {
    if (status.by === 'agreement') return t('result.byAgreement');
    const names = status.seats.map((seat) => nameOf(record.players[seat]));
    return t('result.tied', { names, cells: most });
  }
  const wipeout = status.kind === 'won' && status.by === 'wipeout';
  return wipeout
    ? t('result.byWipeout', { turn: turnCountOf(match).turn })
    : t('result.byCount', { most, next });
}

/** The last move as one sentence, with its steals and the score. */
export function announcement(match: Match): string {
  const { record, position, lastMove } = match;
  if (!lastMove) return headline(match);
  const names = record.players.map(nameOf);
  const scores = countCells(position, names.length).map((cells, seat) =>
    t('game.score', { name: names[seat], cells }),
  );
  return t('game.moved', {
    name: names[lastMove.seat],
    cell: makeCell(record.rules, lastMove.cell),
    stolen: cellsStolen(lastMove).length,
    scores,
    headline: headline(match),
  });
}
