import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { UnconfirmedMove } from '../../live/session';
import { t } from '../../locales/words';
import { type Match, withMove } from '../../match/match';
import { kindToMove } from '../../match/seats';
import { parseCell } from '../../rules/notation';
import { isLegal, isOver } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { GameFrame } from '../game/game-frame';
import { Scoreboard } from '../game/scoreboard';
import { StatusLine } from '../game/status-line';
import { useTable } from '../game/use-table';
import { useSelected } from '../hooks';
import { useServices } from '../services';
import { type RoomVisit, troubleOf } from './use-room';

/** A winning move is left out, since it is no win until the server has it. */
function withWaitingMove(stored: Match, move: UnconfirmedMove | null): Match {
  const cell = move && parseCell(stored.record.rules, move.cell);
  if (cell === null || kindToMove(stored) !== 'local' || !isLegal(stored.position, cell))
    return stored;
  const moved = withMove(stored, cell);
  return isOver(moved.position) ? stored : moved;
}

interface LastSeenGameProps {
  readonly stored: Match;
  readonly visit: RoomVisit;
}

/** A board to think about until the server answers. It takes no move, as the game may have gone on. */
export function LastSeenGame({ stored, visit }: LastSeenGameProps): JSX.Element {
  const { opponent, settings } = useServices();
  const coordinates = useSelected(settings, (all) => all.coordinates);
  const { table, room } = useTable(
    useMemo(() => withWaitingMove(stored, visit.move), []),
    opponent,
  );
  useLayoutEffect(() => table.controller.setLocked(true), []);
  return (
    <GameFrame rules={stored.record.rules} isDimmed={false}>
      <h1 class="unseen">{t('live.title')}</h1>
      <Scoreboard table={table} />
      <BoardGrid table={table} room={room} onTap={table.tap} coordinates={coordinates} />
      <StatusLine table={table} told={{ alarm: troubleOf(visit), advice: t('live.asLastSeen') }} />
    </GameFrame>
  );
}
