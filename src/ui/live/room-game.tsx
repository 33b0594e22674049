import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { follow } from '../../live/follow';
import { recordOf } from '../../live/live-match';
import { t } from '../../locales/words';
import type { GameRecord } from '../../match/game-record';
import { openMatch } from '../../match/match';
import { makeCell, parseCell } from '../../rules/notation';
import { isOver } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { ChainCounter } from '../game/chain-counter';
import { GameFrame } from '../game/game-frame';
import { useResult } from '../game/use-result';
import { ResultPanel } from '../game/result-panel';
import { Scoreboard } from '../game/scoreboard';
import { StatusLine, useNamesCell } from '../game/status-line';
import type { OnTap } from '../game/use-cell-input';
import { useTable } from '../game/use-table';
import { useSelected, useShortcuts } from '../hooks';
import { useServices } from '../services';
import { RoomControls } from './room-controls';
import { RoomMenu, type RoomPage } from './room-menu';
import { RoomResult } from './room-result';
import { RoomClock, roomNote } from './room-status';
import { SeatSign } from './seat-sign';
import type { InRoom } from './use-room';

/** The server's game, and after it the move that is on its way there. */
function recordOnShow({ news: { room, seat }, move }: InRoom): GameRecord {
  const record = recordOf(room, room.game, seat);
  const cell = move && parseCell(record.rules, move.cell);
  const isUndecided = record.resigned.every((it) => record.players[it].level);
  return cell !== null && isUndecided ? { ...record, moves: [...record.moves, cell] } : record;
}

export function RoomGame({ visit }: { readonly visit: InRoom }): JSX.Element {
  const { opponent, settings, display, taps } = useServices();
  const { news, move, session } = visit;
  const { table, room } = useTable(
    useMemo(() => openMatch(recordOnShow(visit)), []),
    opponent,
  );
  const { controller } = table;
  const match = useSelected(controller.view, (view) => view.settled);
  const [page, setPage] = useState<RoomPage | null>(null);
  // A winning move is no win until the server has it.
  const result = useResult(table, move === null);
  const namesCell = useNamesCell(table) || news.room.timedOut;
  const coordinates = useSelected(settings, (all) => all.coordinates);
  const isInPlay = !isOver(match.position);

  useLayoutEffect(() => {
    follow(controller, recordOnShow(visit));
    controller.setLocked(move !== null);
  }, [news.room, move]);
  useLayoutEffect(() => (isInPlay ? display.stayAwake() : undefined), [isInPlay]);
  useLayoutEffect(() => {
    if (news.room.timedOut) taps.interrupt();
  }, [news.room.step]);
  useShortcuts({
    l: () => controller.showAgain(controller.match.get().lastChain, 'slow'),
    escape: () => (result.isShown ? result.putAside() : result.show()),
  });

  const onTap: OnTap = (cell, confirm) => {
    if (table.tap(cell, confirm) === 'played') session.play(makeCell(match.record.rules, cell));
  };
  return (
    <>
      <GameFrame rules={match.record.rules} isDimmed={result.isShown}>
        <h1 class="unseen">{t('live.title')}</h1>
        <Scoreboard table={table} signOf={(seat) => <SeatSign visit={visit} seat={seat} />} />
        <BoardGrid table={table} room={room} onTap={onTap} coordinates={coordinates || namesCell} />
        <ChainCounter table={table} />
        <StatusLine
          table={table}
          told={roomNote(visit, match)}
          clock={<RoomClock visit={visit} />}
        />
        <RoomControls
          visit={visit}
          match={match}
          covered={result.isShown}
          onPage={setPage}
          onResult={result.show}
        />
      </GameFrame>
      {result.isShown && (
        <ResultPanel match={match}>
          <RoomResult
            visit={visit}
            match={match}
            onSeats={() => setPage('seats')}
            onPutAside={result.putAside}
          />
        </ResultPanel>
      )}
      {page && <RoomMenu visit={visit} match={match} page={page} onPage={setPage} />}
    </>
  );
}
