import type { JSX } from 'preact';
import type { Match } from '../../match/match';
import { rematch } from '../../match/series';
import { turnToUndo } from '../../match/undo';
import { Button } from '../parts/button';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';
import { nameOf } from '../words/common';
import { CONTROLS, RESULT } from '../words/game';
import type { GameActions } from './game-controls';
import { NextLevel } from './next-level';

interface ResultActionsProps {
  readonly match: Match;
  readonly actions: GameActions;
  readonly onPutAside: () => void;
}

export function ResultActions({ match, actions, onPutAside }: ResultActionsProps): JSX.Element {
  const services = useServices();
  const { router, newStamp } = services;
  const { record } = match;
  const playAgain = (): void => router.replace(routeToRecord(services, rematch(match, newStamp())));
  const friendHasNotSeen = record.ownSeat !== null && turnToUndo(match) !== null;
  return (
    <>
      <NextLevel match={match} />
      {friendHasNotSeen && (
        <Button kind="tinted send" onClick={actions.send}>
          {CONTROLS.send}
        </Button>
      )}
      <Button kind="primary" detail={RESULT.starts(nameOf(record.players[1]))} onClick={playAgain}>
        {RESULT.playAgain}
      </Button>
      <div class="button-grid">
        <Button onClick={() => router.go(gameRoute(ROUTES.review, record.id))}>
          {RESULT.review(record.players.length)}
        </Button>
        <Button onClick={onPutAside}>{RESULT.seeBoard}</Button>
        <Button disabled={turnToUndo(match) === null} onClick={actions.undo}>
          {CONTROLS.undo}
        </Button>
        <Button aria-keyshortcuts="M" onClick={() => router.go(ROUTES.modes)}>
          {RESULT.modes}
        </Button>
      </div>
    </>
  );
}
