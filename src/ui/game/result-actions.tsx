import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { mayReview } from '../../match/endings';
import type { Match } from '../../match/match';
import { rematch } from '../../match/series';
import { turnToUndo } from '../../match/undo';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';
import type { GameActions } from './game-controls';
import { NextLevel } from './next-level';

export interface ResultActionsProps {
  readonly match: Match;
  readonly actions: GameActions;
  readonly onPutAside: () => void;
}

export function ResultActions({ match, actions, onPutAside }: ResultActionsProps): JSX.Element {
  const services = useServices();
  const { router, newStamp } = services;
  const { record } = match;
  const playAgain = (): void => router.replace(routeToRecord(services, rematch(match, newStamp())));
  return (
    <>
      <NextLevel match={match} />
      {record.unsent && (
        <Button kind="primary send" detail={t('byLink.lastNotSent')} onClick={actions.send}>
          {t('controls.send')}
        </Button>
      )}
      <Button
        kind={record.unsent ? '' : 'primary'}
        detail={t('result.starts', { name: nameOf(record.players[1]) })}
        onClick={playAgain}
      >
        {t('result.playAgain')}
      </Button>
      <div class="button-grid">
        <Button onClick={() => router.go(gameRoute(ROUTES.review, record.id))}>
          {t(mayReview(match) ? 'result.review' : 'result.replay')}
        </Button>
        <Button onClick={onPutAside}>{t('result.seeBoard')}</Button>
        {record.ownSeat !== null && !record.unsent ? (
          <Button onClick={actions.send}>{t('controls.send')}</Button>
        ) : (
          <Button disabled={turnToUndo(match) === null} onClick={actions.undo}>
            {t('result.undo')}
          </Button>
        )}
        <Button aria-keyshortcuts="M" onClick={() => router.go(ROUTES.modes)}>
          {t('result.modes')}
        </Button>
      </div>
    </>
  );
}
