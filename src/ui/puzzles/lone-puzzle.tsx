import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isWrong } from '../../learn/puzzles/attempt';
import { puzzleNumbered } from '../../learn/puzzles/collection';
import { starsFor } from '../../learn/puzzles/schedule';
import { t } from '../../locales/words';
import { useShortcuts } from '../hooks';
import { Button } from '../parts/button';
import { defenderFor, PuzzleBoard } from './puzzle-board';
import { usePuzzle } from './use-puzzle';

export interface Step {
  readonly label: string;
  readonly onClick: () => void;
}

interface LonePuzzleProps {
  readonly index: number;
  readonly title: string;
  readonly onSolved: (stars: 1 | 2 | 3) => void;
  /** Offered once it is solved. */
  readonly onward: Step;
  /** Always offered. */
  readonly aside: Step;
}

/** A puzzle with no clock, where hints and wrong moves cost only stars. */
export function LonePuzzle({
  index,
  title,
  onSolved,
  onward,
  aside,
}: LonePuzzleProps): JSX.Element {
  const play = usePuzzle(
    useMemo(() => puzzleNumbered(index), [index]),
    defenderFor(index),
  );
  const { phase, slips, hint, retry } = play;
  const wrong = isWrong(phase);
  useLayoutEffect(() => {
    if (phase === 'solved') onSolved(starsFor(slips));
  }, [phase]);
  useShortcuts({ h: hint, u: () => wrong && retry() });

  const helping = wrong
    ? { label: t('puzzles.retry'), onClick: retry }
    : { label: t('puzzles.hint'), onClick: hint };
  const main = phase === 'solved' ? onward : helping;
  return (
    <PuzzleBoard play={play} title={title}>
      <Button
        kind={wrong || phase === 'solved' ? 'primary' : 'roomy'}
        aria-disabled={phase === 'waiting'}
        onClick={main.onClick}
      >
        {main.label}
      </Button>
      <Button onClick={aside.onClick}>{aside.label}</Button>
    </PuzzleBoard>
  );
}
