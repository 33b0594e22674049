import type { Match } from '../../match/match';
import { turnCountOf } from '../../match/turn-count';
import { cellsStolen } from '../../rules/move';
import { makeCell } from '../../rules/notation';
import { countCells } from '../../rules/position';
import { nameOf } from '../words/common';
import { GAME, RESULT } from '../words/game';

/** Who won, or whose turn it is. */
export function headline({ record, position: { status } }: Match): string {
  if (status.kind === 'draw') return RESULT.draw;
  const name = nameOf(record.players[status.seat]);
  return status.kind === 'won' ? RESULT.wins(name) : GAME.toMove(name);
}

/** Why a finished game ended as it did. */
export function reason(match: Match): string {
  const { record, position } = match;
  const { status } = position;
  const [most, next] = countCells(position, record.players.length).sort((a, b) => b - a);
  if (status.kind === 'draw') {
    const names = status.seats.map((seat) => nameOf(record.players[seat]));
    return RESULT.tied(names, most);
  }
  const wipeout = status.kind === 'won' && status.by === 'wipeout';
  return wipeout ? RESULT.byWipeout(turnCountOf(match).turn) : RESULT.byCount(most, next);
}

/** The last move as one sentence, with its steals and the score. */
export function announcement(match: Match): string {
  const { record, position, lastMove } = match;
  if (!lastMove) return headline(match);
  const names = record.players.map(nameOf);
  const scores = countCells(position, names.length).map((cells, seat) =>
    GAME.score(names[seat], cells),
  );
  const cell = makeCell(record.rules, lastMove.cell);
  const move = GAME.moved(names[lastMove.seat], cell, cellsStolen(lastMove).length, scores);
  return `${move}; ${headline(match)}.`;
}
