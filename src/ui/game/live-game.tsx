import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { startCascade } from '../../board/cascade-system';
import { askForHint, replayLastChain, tapCell } from '../../board/play';
import { showMatch } from '../../board/table';
import { isLocalPerson, type Match } from '../../match/match';
import { linkTo } from '../../match/to-link';
import { withRedo, withUndo } from '../../match/undo';
import { isOver } from '../../rules/position';
import { useDelayed, useSelected, useShortcuts } from '../hooks';
import { useShare } from '../parts/use-share';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import '../styles/game.css';
import { GAME } from '../words/game';
import { BoardGrid } from './board-grid';
import { type GameActions, GameControls } from './game-controls';
import { GameMenu, type MenuPage } from './game-menu';
import { useBadges } from './next-level';
import { ResultActions } from './result-actions';
import { ResultPanel } from './result-panel';
import { Scoreboard } from './scoreboard';
import { ChainCounter, StatusLine } from './status-line';
import { useSaving } from './use-saving';
import { useTable } from './use-table';

/** Long enough to take in the final board before the panel covers it. */
const RESULT_DELAY_MILLISECONDS = 900;

export function LiveGame({ first }: { readonly first: Match }): JSX.Element {
  const { stage, router, opponent } = useServices();
  const { table, room } = useTable(first, opponent);
  const match = useSelected(table.view, (view) => view.settled);
  const busy = useSelected(table.view, (view) => view.busy);
  const [putAside, setPutAside] = useState<Match | null>(null);
  const [menu, setMenu] = useState<MenuPage | null>(null);
  const { shareRoute, byHand } = useShare();
  const ended = useDelayed(isOver(match.position) && !busy, RESULT_DELAY_MILLISECONDS);
  const showsResult = ended && putAside !== match;
  const { rules, faceToFace } = match.record;
  useSaving(table);
  useBadges(table);

  // In a game by link, the friend's move plays out as if they had just made it.
  useLayoutEffect(() => {
    const { lastMove, record } = first;
    if (!lastMove || record.ownSeat === null || isLocalPerson(record, lastMove.seat)) return;
    startCascade(stage, table, lastMove, { speed: stage.chainSpeed, again: false });
  }, [table]);

  function travel(to: (from: Match) => Match | null): void {
    const next = to(table.match.get());
    if (next) showMatch(stage, table, next);
  }
  const actions: GameActions = {
    undo: () => travel(withUndo),
    redo: () => travel(withRedo),
    send: () => shareRoute(linkTo(table.match.get().record, 'reply')),
    showResult: () => setPutAside(null),
    openMenu: () => setMenu('menu'),
  };
  useShortcuts({
    u: actions.undo,
    r: actions.redo,
    h: () => askForHint(table),
    l: () => replayLastChain(stage, table),
    m: () => router.go(ROUTES.modes),
    '?': () => setMenu('keys'),
    escape: () => setPutAside(showsResult ? match : null),
  });

  return (
    <>
      <div
        class="game"
        style={{ '--board-shape': rules.rows / rules.cols }}
        data-facing={faceToFace || undefined}
        data-dimmed={showsResult || undefined}
      >
        <h1 class="unseen">{GAME.title}</h1>
        <Scoreboard table={table} />
        {faceToFace && <StatusLine table={table} far />}
        <BoardGrid
          table={table}
          room={room}
          onTap={(cell, confirm) => tapCell(stage, table, cell, confirm)}
        />
        <ChainCounter table={table} />
        <StatusLine table={table} />
        <GameControls table={table} actions={actions} covered={showsResult} />
      </div>
      {showsResult && (
        <ResultPanel match={match}>
          <ResultActions match={match} actions={actions} onPutAside={() => setPutAside(match)} />
        </ResultPanel>
      )}
      {menu && <GameMenu table={table} page={menu} onPage={setMenu} shareRoute={shareRoute} />}
      {byHand}
    </>
  );
}
