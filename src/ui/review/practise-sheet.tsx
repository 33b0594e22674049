import type { JSX } from 'preact';
import { drillTurnsOf } from '../../learn/drills/from-review';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { GameRecord } from '../../match/game-record';
import type { Seat } from '../../rules/position';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { keepReview } from './keep-review';

interface PractiseSheetProps {
  readonly record: GameRecord;
  readonly report: Report;
  readonly onClose: () => void;
}

/** For a game that was not played here: the player says which side was theirs. */
export function PractiseSheet({ record, report, onClose }: PractiseSheetProps): JSX.Element {
  const services = useServices();
  function practise(seat: Seat): void {
    keepReview(services, record, report, [seat]);
    services.router.go(ROUTES.drills);
  }
  return (
    <Sheet title={t('review.whose')} onClose={onClose}>
      {record.players.map((player, seat) => {
        const count = drillTurnsOf(report, seat).length;
        return (
          <Button
            kind="tinted"
            style={tintOf(player.cat)}
            detail={t('review.mistakes', { count })}
            disabled={count === 0}
            onClick={() => practise(seat)}
          >
            {nameOf(player)}
          </Button>
        );
      })}
    </Sheet>
  );
}
