import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../cafe/host/session';
import { withRun, withRunLeft } from '../../profile/cafe-runs';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { useSelected } from '../hooks';
import { useServices } from '../services';
import { type Cabinet, contestOf, type FinishedRun } from './cabinet';

/** Keeps the score the moment a game ends, before its last effects have played out. */
export function useScoring(session: Session, cabinet: Cabinet, run: FinishedRun): void {
  const scores = useServices().storeOf(CAFE_SCORES);
  const contest = contestOf(cabinet, run.options);
  const over = useSelected(session.view, ({ phase }) => phase === 'ending' || phase === 'result');
  useLayoutEffect(() => {
    if (over) scores.set(withRun(scores.get(), contest, run.status, run.stamp));
  }, [over]);

  // A page that the phone closes never gets here.
  useLayoutEffect(
    () => () => {
      const { phase, status } = session.view.get();
      const before = scores.get();
      const after = phase === 'card' ? before : withRunLeft(before, contest, status);
      if (after !== before) scores.set(after);
    },
    [session],
  );
}
