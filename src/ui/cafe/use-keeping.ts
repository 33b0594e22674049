import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../cafe/host/session';
import { KEPT_RUNS, withKeptRun } from '../../profile/kept-runs';
import { useServices } from '../services';
import type { Cabinet } from './cabinet';
import { type Run, settle } from './run';

/** A page that the phone kills gets no warning, and loses at most this much of a run. */
const KEEP_MILLISECONDS = 3000;

/** Keeps a run while it is unfinished, and scores it the moment that it ends. */
export function useKeeping(session: Session, cabinet: Cabinet, run: Run): void {
  const services = useServices();
  useLayoutEffect(() => {
    const runs = services.storeOf(KEPT_RUNS);
    let keptLength = session.tape.text.length;
    let { phase } = session.view.get();

    function keep(): void {
      const { text: tape } = session.tape;
      const { outcome, score } = session.status;
      if (tape.length === keptLength || outcome !== 'playing') return;
      keptLength = tape.length;
      runs.set(
        withKeptRun(runs.get(), { ...run, game: cabinet.id, tape, check: session.check, score }),
      );
    }
    const stop = session.view.subscribe((view) => {
      if (view.phase === phase) return;
      phase = view.phase;
      if (phase === 'paused') keep();
      if (phase === 'ending') settle(services, cabinet, run, view.status);
    });
    const timer = setInterval(keep, KEEP_MILLISECONDS);
    addEventListener('pagehide', keep);
    return () => {
      stop();
      clearInterval(timer);
      removeEventListener('pagehide', keep);
      keep();
    };
  }, [session]);
}
