import { useLayoutEffect, useState } from 'preact/hooks';
import { keyOf } from '../../learn/drills/from-review';
import { type Finding, METHOD } from '../../learn/review/finding';
import { unpackFindings } from '../../learn/review/pack';
import { reviewOf, REVIEWS } from '../../profile/reviews';
import type { Game } from '../../rules/game';
import { isOver, type Position } from '../../rules/position';
import { useServices } from '../services';

export interface Analysis {
  /** By position; it fills from the last to the first. */
  readonly findings: readonly (Finding | undefined)[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly state: 'running' | 'stopped' | 'failed' | 'done';
  /** Whether the findings come from storage. */
  readonly wasKept: boolean;
  readonly setRunning: (running: boolean) => void;
}

/**
 * The kept findings, or else those of the worker as they come. Stopping keeps what has come, and
 * running again goes on. `positions` are by the rules alone.
 */
export function useAnalysis({ rules, moves }: Game, positions: readonly Position[]): Analysis {
  const { engine, storeOf } = useServices();
  const [kept] = useState(() => {
    const review = reviewOf(storeOf(REVIEWS).get(), keyOf({ rules, moves }));
    return review?.method === METHOD ? unpackFindings(positions, moves, review.findings) : null;
  });
  const [findings, setFindings] = useState<Analysis['findings']>(
    () => kept ?? positions.filter((position) => !isOver(position)).map(() => undefined),
  );
  const [state, setState] = useState<Analysis['state']>(kept ? 'done' : 'running');
  const earliest = findings.lastIndexOf(undefined) + 1;

  useLayoutEffect(() => {
    if (state !== 'running') return undefined;
    const finding = findings.at(earliest);
    const bookmark = finding ? { turn: earliest, finding } : null;
    return engine.ask(
      { kind: 'analysis', game: { rules, moves }, bookmark },
      {
        onAnswer(answer) {
          if (answer.kind !== 'analysis') return;
          setFindings((known) => known.with(answer.found.turn, answer.found.finding));
          if (answer.last) setState('done');
        },
        onFailure: () => setState('failed'),
      },
    );
  }, [state]);

  return {
    findings,
    state: earliest === 0 ? 'done' : state,
    wasKept: kept !== null,
    progress: 1 - earliest / findings.length,
    setRunning: (running) => setState(running && earliest > 0 ? 'running' : 'stopped'),
  };
}
