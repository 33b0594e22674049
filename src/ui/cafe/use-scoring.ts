import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../cafe/host/session';
import { CAFE_SCORES, withLoss } from '../../profile/cafe-scores';
import { useSelected } from '../hooks';
import { useServices } from '../services';
import { type Cabinet, type FinishedRun, keyOf, streakAtStake, withRun } from './cabinet';

/** Keeps the score the moment a game ends, before its last effects have played out. */
export function useScoring(session: Session, cabinet: Cabinet, run: FinishedRun): void {
  const scores = useServices().storeOf(CAFE_SCORES);
  const over = useSelected(session.view, ({ phase }) => phase === 'ending' || phase === 'result');
  useLayoutEffect(() => {
    if (over) scores.set(withRun(scores.get(), cabinet, run));
  }, [over]);

  // To walk out of a match is to lose it. A page that the phone closes never gets here.
  useLayoutEffect(
    () => () => {
      const { phase, status } = session.view.get();
      const unfinished = phase !== 'card' && status.outcome === 'playing';
      if (unfinished && streakAtStake(scores.get(), cabinet, run.options))
        scores.set(withLoss(scores.get(), keyOf(cabinet, run.options)));
    },
    [session],
  );
}
