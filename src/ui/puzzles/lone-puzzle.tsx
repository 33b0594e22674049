import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CatId } from '../../core/cats';
import { isWrong } from '../../learn/puzzles/attempt';
import type { Puzzle } from '../../learn/puzzles/puzzle';
import { countSlips, starsFor } from '../../learn/puzzles/slips';
import { t } from '../../locales/words';
import type { Stars } from '../../profile/puzzle-progress';
import { useShortcuts } from '../hooks';
import { Button } from '../parts/button';
import { ToolButton } from '../parts/tool-button';
import type { IconName } from '../parts/icon';
import { Explorer } from './explorer';
import { PuzzleBoard } from './puzzle-board';
import { useProgress } from './use-progress';
import { usePuzzle } from './use-puzzle';

export interface Step {
  readonly label: string;
  readonly onClick: () => void;
}

export interface Tool extends Step {
  readonly icon: IconName;
}

interface LonePuzzleProps {
  readonly puzzle: Puzzle;
  readonly defender: CatId;
  /** Its hints and wrong moves are remembered under this until it is solved. */
  readonly slipsKey: string;
  readonly title: string;
  readonly subtitle?: string;
  /** Whether it was solved before, or missed in a rush. Then it may be explored at once. */
  readonly finished: boolean;
  /** Stars that no further solve can change. */
  readonly standing?: Stars | null;
  readonly onSolved: (stars: Stars) => void;
  /** Offered once it is solved. */
  readonly onward: Step;
  /** Always offered. */
  readonly tools: readonly Tool[];
}

/** A puzzle with no clock, where hints and wrong moves cost only stars. */
export function LonePuzzle(props: LonePuzzleProps): JSX.Element {
  const { puzzle, defender, slipsKey, title, onward } = props;
  const [, addProgress] = useProgress();
  const [explored, setExplored] = useState<Puzzle | null>(null);
  const exploring = explored === puzzle;
  useLayoutEffect(() => {
    // The button that was pressed is gone, so a keyboard needs a new place to start.
    if (document.activeElement === document.body) document.querySelector('main')?.focus();
  }, [exploring]);

  function explore(): void {
    // The engine shows the first move, so an unsolved puzzle pays as for its hint.
    addProgress({ slips: { [slipsKey]: { wrong: 0, hints: [2] } } });
    setExplored(puzzle);
  }
  return exploring ? (
    <Explorer puzzle={puzzle} defender={defender} title={title} onClose={() => setExplored(null)}>
      <Button kind="roomy" onClick={onward.onClick}>
        {onward.label}
      </Button>
    </Explorer>
  ) : (
    <Solving {...props} onExplore={explore} />
  );
}

function Solving(props: LonePuzzleProps & { readonly onExplore: () => void }): JSX.Element {
  const { puzzle, defender, slipsKey, title, subtitle, finished, onward, tools, onExplore } = props;
  const [progress, addProgress] = useProgress();
  const play = usePuzzle(puzzle, defender, progress.slips[slipsKey]);
  const { phase, slips, hint, retry } = play;
  const wrong = isWrong(phase);
  const solved = phase === 'solved';
  useLayoutEffect(() => {
    if (countSlips(slips) > 0) addProgress({ slips: { [slipsKey]: slips } });
  }, [slips]);
  useLayoutEffect(() => {
    if (solved) props.onSolved(starsFor(slips));
  }, [solved]);
  useShortcuts({ h: hint, u: () => wrong && retry() });

  const helping = wrong
    ? { label: t('puzzles.retry'), onClick: retry }
    : { label: t('puzzles.hint'), onClick: hint };
  const main = solved ? onward : helping;
  return (
    <PuzzleBoard
      play={play}
      title={title}
      subtitle={subtitle}
      earned={props.standing ?? starsFor(slips)}
    >
      <Button
        kind={wrong || solved ? 'primary' : 'roomy'}
        aria-disabled={phase === 'waiting'}
        onClick={main.onClick}
      >
        {main.label}
      </Button>
      <div class="tools puzzle-tools">
        {tools.map((tool) => (
          <ToolButton {...tool} />
        ))}
        <ToolButton
          icon="bulb"
          label={t('explore.open')}
          enabled={finished || solved}
          onClick={onExplore}
        />
      </div>
    </PuzzleBoard>
  );
}
