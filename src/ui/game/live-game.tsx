import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tapCell } from '../../board/play';
import type { Match } from '../../match/match';
import { rematch } from '../../match/series';
import { isOver } from '../../rules/position';
import { useDelayed, useSelected, useShortcuts } from '../hooks';
import { Button } from '../parts/button';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';
import '../styles/game.css';
import { nameOf } from '../words/common';
import { GAME, RESULT } from '../words/game';
import { BoardGrid } from './board-grid';
import { NextLevel, useBadges } from './next-level';
import { ResultPanel } from './result-panel';
import { Scoreboard } from './scoreboard';
import { ChainCounter, StatusLine } from './status-line';
import { useSaving } from './use-saving';
import { useTable } from './use-table';

/** Long enough to take in the final board before the panel covers it. */
const RESULT_DELAY_MILLISECONDS = 900;

export function LiveGame({ first }: { readonly first: Match }): JSX.Element {
  const services = useServices();
  const { stage, router, opponent, newStamp } = services;
  const { table, room } = useTable(first, opponent);
  const match = useSelected(table.view, (view) => view.settled);
  const [putAside, setPutAside] = useState<Match | null>(null);
  const ended = useDelayed(isOver(match.position), RESULT_DELAY_MILLISECONDS);
  const showsResult = ended && putAside !== match;
  const { rows, cols } = match.record.rules;
  useSaving(table);
  useBadges(table);

  const toModes = (): void => router.go(ROUTES.modes);
  const playAgain = (): void => router.replace(routeToRecord(services, rematch(match, newStamp())));
  useShortcuts({ m: toModes, escape: () => setPutAside(showsResult ? match : null) });

  return (
    <>
      <div
        class="game"
        style={{ '--board-shape': rows / cols }}
        data-dimmed={showsResult || undefined}
      >
        <h1 class="unseen">{GAME.title}</h1>
        <Scoreboard table={table} />
        <BoardGrid table={table} room={room} onTap={(cell) => tapCell(stage, table, cell)} />
        <ChainCounter table={table} />
        <StatusLine table={table} />
        <div class="game-controls">
          {ended && !showsResult && (
            <>
              <Button onClick={() => setPutAside(null)}>{RESULT.seeResult}</Button>
              <Button onClick={playAgain}>{RESULT.playAgain}</Button>
            </>
          )}
        </div>
      </div>
      {showsResult && (
        <ResultPanel match={match}>
          <NextLevel match={match} />
          <Button
            kind="primary"
            detail={RESULT.starts(nameOf(match.record.players[1]))}
            onClick={playAgain}
          >
            {RESULT.playAgain}
          </Button>
          <div class="button-grid">
            <Button onClick={() => setPutAside(match)}>{RESULT.seeBoard}</Button>
            <Button aria-keyshortcuts="M" onClick={toModes}>
              {RESULT.modes}
            </Button>
          </div>
        </ResultPanel>
      )}
    </>
  );
}
