import { useLayoutEffect, useState } from 'preact/hooks';
import type { MoveScores } from '../../learn/review/analyse';
import type { Match } from '../../match/match';
import { isOver } from '../../rules/position';
import { useServices } from '../services';

export interface Analysis {
  /** By position; it fills from the last to the first. */
  readonly scores: readonly (MoveScores | undefined)[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly state: 'running' | 'stopped' | 'failed' | 'done';
  readonly setRunning: (running: boolean) => void;
}

/** Analyses the match in the worker. Stopping keeps what has come, and running again goes on. */
export function useAnalysis({ record, position }: Match): Analysis {
  const { engine } = useServices();
  const total = record.moves.length + Number(!isOver(position));
  const [scores, setScores] = useState(() =>
    Array.from({ length: total }, (): MoveScores | undefined => undefined),
  );
  const [state, setState] = useState<Analysis['state']>('running');
  const until = scores.lastIndexOf(undefined) + 1;

  useLayoutEffect(() => {
    if (state !== 'running') return undefined;
    return engine.ask(
      { kind: 'analysis', game: { rules: record.rules, moves: record.moves }, until },
      {
        onAnswer(answer) {
          if (answer.kind === 'analysis')
            setScores((known) => known.with(answer.turn, answer.scores));
          if (answer.last) setState('done');
        },
        onFailure: () => setState('failed'),
      },
    );
  }, [state]);

  return {
    scores,
    state,
    progress: 1 - until / total,
    setRunning: (running) => setState(running ? 'running' : 'stopped'),
  };
}
