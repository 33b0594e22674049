import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { language, t } from '../../locales/words';
import type { Match } from '../../match/match';
import { kindOfSeat } from '../../match/seats';
import { restart } from '../../match/series';
import { withRedo, withUndo } from '../../match/undo';
import { useSelected, useShortcuts, useStore } from '../hooks';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';
import { BoardGrid } from './board-grid';
import { ChainCounter } from './chain-counter';
import { type GameActions, GameControls } from './game-controls';
import { GameFrame } from './game-frame';
import type { MenuPage } from './game-menu';
import { GameSheets } from './game-sheets';
import type { Hosting } from './hosting';
import { useBadges } from './next-level';
import { ResultActions } from './result-actions';
import { ResultPanel } from './result-panel';
import { Scoreboard } from './scoreboard';
import { SeatBanner } from './seat-banner';
import { StatusLine, useNamesCell } from './status-line';
import { useClock } from './use-clock';
import { useResult } from './use-result';
import { useSaving } from './use-saving';
import { useSending } from './use-sending';
import { useTable } from './use-table';
import { useWakeLock } from './use-wake-lock';

interface GameInPlayProps {
  readonly first: Match;
  readonly hosting?: Hosting;
}

export function GameInPlay({ first, hosting }: GameInPlayProps): JSX.Element {
  const services = useServices();
  const { router, opponent, settings, newStamp } = services;
  // A hosted game is made once, so no render from above would word it afresh.
  useStore(language);
  const { table, room } = useTable(first, opponent);
  const { controller } = table;
  const match = useSelected(controller.view, (view) => view.settled);
  const [menu, setMenu] = useState<MenuPage | null>(null);
  const { send, byHand } = useSending(table);
  const result = useResult(table);
  const { rules, faceToFace, players, ownSeat } = match.record;
  const namesCell = useNamesCell(table);
  const coordinates = useSelected(settings, (all) => all.coordinates);
  // Before the saving, whose end must come after the clock's last word.
  useClock(table);
  useWakeLock(table);
  useSaving(table);
  useBadges(table);

  // In a game by link, the friend's move plays out as if they had just made it.
  useLayoutEffect(() => {
    const { lastMove, record } = first;
    if (lastMove && kindOfSeat(record, lastMove.seat) === 'remote') {
      controller.showAgain(lastMove, 'fresh');
    }
  }, [table]);

  function travel(to: (from: Match) => Match | null): void {
    const next = to(controller.match.get());
    if (next) controller.jumpTo(next);
  }
  const again = hosting
    ? hosting.restart?.bind(null, services)
    : (from: Match) => restart(from, newStamp());
  const Result = hosting?.Result ?? ResultActions;
  const showRules = (): void => setMenu('rules');
  const actions: GameActions = {
    restart:
      again && (() => router.replace(routeToRecord(services, again(controller.match.get())))),
    share: () => send('game'),
    undo: () => travel(withUndo),
    redo: () => travel(withRedo),
    send: () => send('reply'),
    showResult: result.show,
    openMenu: () => setMenu('menu'),
  };
  useShortcuts({
    u: actions.undo,
    r: actions.redo,
    h: () => controller.askForHint(),
    l: () => controller.showAgain(controller.match.get().lastChain, 'slow'),
    m: () => router.go(ROUTES.modes),
    '?': () => setMenu('keys'),
    escape: () => (result.isShown ? result.putAside() : result.show()),
  });

  return (
    <>
      <GameFrame rules={rules} faceToFace={faceToFace} isDimmed={result.isShown}>
        <h1 class="unseen">{t('game.title')}</h1>
        {ownSeat !== null && <SeatBanner you={players[ownSeat]} onRules={showRules} />}
        {hosting && <hosting.Banner table={table} onRules={showRules} />}
        <Scoreboard table={table} />
        {faceToFace && <StatusLine table={table} far />}
        <BoardGrid
          table={table}
          room={room}
          onTap={table.tap}
          coordinates={coordinates || namesCell}
        />
        <ChainCounter table={table} />
        <StatusLine table={table} />
        <GameControls table={table} actions={actions} covered={result.isShown} />
      </GameFrame>
      {result.isShown && (
        <ResultPanel match={match}>
          <Result match={match} actions={actions} onPutAside={result.putAside} />
        </ResultPanel>
      )}
      {menu && <GameSheets table={table} page={menu} onPage={setMenu} actions={actions} />}
      {byHand}
    </>
  );
}
