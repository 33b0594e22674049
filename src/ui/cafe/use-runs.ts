import { useMemo, useState } from 'preact/hooks';
import type { Options } from '../../cafe/game';
import { type Challenge, dailySeed, readChallenge } from '../../cafe/host/challenge';
import { optionsFor } from '../../cafe/host/options';
import type { Session } from '../../cafe/host/session';
import type { Rect } from '../../core/geometry';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { KEPT_RUNS, type KeptRun, runOf } from '../../profile/kept-runs';
import { today } from '../now';
import { useSelected } from '../hooks';
import { useServices } from '../services';
import { type Cabinet, ranksRuns } from './cabinet';
import { newRun, type Occasion, type Run, runFrom, sessionOf, settle } from './run';

/** The run on show at one cabinet, and every way to another. */
export interface Runs {
  readonly run: Run;
  readonly session: Session;
  /** As the card shows them. */
  readonly options: Options;
  readonly challenge: Challenge | null;
  /** An unfinished run, while the card is on show. */
  readonly kept: KeptRun | undefined;
  readonly trouble: 'badChallenge' | 'notReplayed' | null;
  readonly choose: (options: Options) => void;
  readonly start: () => void;
  readonly startDaily: () => void;
  readonly resume: () => void;
  /** A day's run or a challenge is played again as it was; any other gets a new seed. */
  readonly again: () => void;
  readonly toCard: () => void;
}

export function useRuns(cabinet: Cabinet, details: string, measure: () => Rect): Runs {
  const services = useServices();
  const { id, card, game } = cabinet;
  const [scores, runs] = [services.storeOf(CAFE_SCORES), services.storeOf(KEPT_RUNS)];
  const challenge = useMemo(
    () => (ranksRuns(card) ? readChallenge(details, game, card.scoring === 'fastest') : null),
    [],
  );
  const [trouble, setTrouble] = useState<Runs['trouble']>(
    !challenge && /seed=/i.test(details) ? 'badChallenge' : null,
  );
  const [options, setOptions] = useState(
    () => challenge?.options ?? optionsFor(game, scores.get().choices[id]),
  );
  const usual = challenge ? { seed: challenge.seed, toBeat: challenge.points } : {};
  const prepared = (run: Run): { run: Run; session: Session } => ({
    run,
    session: sessionOf(cabinet, run, measure),
  });
  const [{ run, session }, show] = useState(() =>
    prepared(newRun(services, cabinet, options, usual)),
  );
  const isAtCard = useSelected(session.view, (view) => view.phase === 'card');
  const kept = useSelected(runs, (all) => (isAtCard ? runOf(all, id) : undefined));

  /** Whatever was unfinished keeps the score that it had. */
  function giveUp(): void {
    const unfinished = runOf(runs.get(), id);
    if (unfinished)
      settle(services, cabinet, runFrom(cabinet, unfinished), {
        outcome: 'playing',
        score: unfinished.score,
      });
  }
  function begin(chosen: Options, occasion: Occasion): void {
    giveUp();
    const next = prepared(newRun(services, cabinet, chosen, occasion));
    next.session.start();
    setTrouble(null);
    show(next);
  }
  function resume(): void {
    const unfinished = runOf(runs.get(), id);
    if (!unfinished) return;
    const next = prepared(runFrom(cabinet, unfinished));
    if (next.session.replay(unfinished.tape, unfinished.check)) return show(next);
    giveUp();
    setTrouble('notReplayed');
  }
  function choose(chosen: Options): void {
    const { choices } = scores.get();
    scores.set({ ...scores.get(), choices: { ...choices, [id]: { ...choices[id], ...chosen } } });
    setOptions(chosen);
    show(prepared(newRun(services, cabinet, chosen, usual)));
  }

  const { seed, day, toBeat } = run;
  return {
    run,
    session,
    options,
    challenge,
    kept,
    trouble,
    choose,
    resume,
    start: () => begin(options, usual),
    startDaily: () => begin(options, { seed: dailySeed(id, today()), day: today() }),
    again: () =>
      begin(run.options, day === undefined && toBeat === undefined ? {} : { seed, day, toBeat }),
    toCard() {
      giveUp();
      show(prepared(newRun(services, cabinet, options, usual)));
    },
  };
}
