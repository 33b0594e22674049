import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { idOf, puzzleNumbered } from '../../learn/puzzles/collection';
import { t } from '../../locales/words';
import { defenderFor } from './defenders';
import { LonePuzzle, type Step, type Tool } from './lone-puzzle';
import { useProgress } from './use-progress';

interface NumberedPuzzleProps {
  readonly index: number;
  readonly subtitle?: string;
  readonly missed?: boolean;
  readonly onward: Step;
  /** The way back to where it was chosen. */
  readonly back: Tool;
}

/** A puzzle of the star map. It earns its stars however it was reached. */
export function NumberedPuzzle(props: NumberedPuzzleProps): JSX.Element {
  const { index, subtitle, missed = false, onward, back } = props;
  const [progress, addProgress] = useProgress();
  const id = idOf(index);
  return (
    <LonePuzzle
      puzzle={useMemo(() => puzzleNumbered(index), [index])}
      defender={defenderFor(index)}
      slipsKey={id}
      title={t('puzzles.number', { number: index + 1 })}
      subtitle={subtitle}
      finished={missed || id in progress.stars}
      onSolved={(stars) => addProgress({ stars: { [id]: stars } })}
      onward={onward}
      tools={[back]}
    />
  );
}
