import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clockText } from '../../core/clock-text';
import { createRandom } from '../../core/random';
import { isWrong } from '../../learn/puzzles/attempt';
import { puzzleNumbered } from '../../learn/puzzles/collection';
import {
  FIRST_TALLY,
  RUSH_LIVES,
  RUSH_SECONDS,
  rushIndex,
  type Tally,
  tallyAfter,
  withMissed,
} from '../../learn/puzzles/rush';
import { t } from '../../locales/words';
import { useDelayed } from '../hooks';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { defenderFor } from './defenders';
import { NumberedPuzzle } from './numbered-puzzle';
import { PuzzleBoard } from './puzzle-board';
import { puzzleIn } from './puzzle-routes';
import { RushCard } from './rush-card';
import { heartsText } from './symbols';
import { useProgress } from './use-progress';
import { usePuzzle } from './use-puzzle';

const AFTER_SOLVED_MILLISECONDS = 500;
/** Long enough to read the refutation. */
const AFTER_WRONG_MILLISECONDS = 2000;
const TICK_MILLISECONDS = 200;

/** A missed puzzle has a route under the rush's, so that Back returns to the result. */
export function RushScreen({ route }: ScreenProps): JSX.Element {
  const { router } = useServices();
  const [{ bestRush }] = useProgress();
  const [run, setRun] = useState<{ toBeat: number; ended: Tally | null } | null>(null);
  if (run && !run.ended) {
    const end = (ended: Tally): void => {
      // Back may have led to a puzzle's route during the run.
      if (route !== ROUTES.rush) router.replace(ROUTES.rush);
      setRun({ ...run, ended });
    };
    return <Rush onEnd={end} />;
  }

  const index = puzzleIn(route);
  if (index !== null) {
    // A reload keeps the puzzle, but not the result.
    const label = run ? t('rush.toResult') : t('rush.title');
    const back = { label, onClick: () => router.go(ROUTES.rush) };
    return (
      <NumberedPuzzle index={index} missed onward={back} back={{ icon: 'previous', ...back }} />
    );
  }
  return (
    <RushCard
      ended={run?.ended ?? null}
      isRecord={run !== null && bestRush > run.toBeat}
      onStart={() => setRun({ toBeat: bestRush, ended: null })}
    />
  );
}

function Rush({ onEnd }: { readonly onEnd: (tally: Tally) => void }): JSX.Element {
  const { randomSeed, taps } = useServices();
  const [, addProgress] = useProgress();
  const [step, setStep] = useState(0);
  const [tally, setTally] = useState(FIRST_TALLY);
  const index = useMemo(() => rushIndex(step, createRandom(randomSeed())), [step]);
  const play = usePuzzle(
    useMemo(() => puzzleNumbered(index), [step]),
    defenderFor(index),
  );
  const solved = play.phase === 'solved';
  const wrong = isWrong(play.phase);
  const movesOn = useDelayed(
    solved || wrong,
    solved ? AFTER_SOLVED_MILLISECONDS : AFTER_WRONG_MILLISECONDS,
  );
  const secondsLeft = useCountdown(RUSH_SECONDS);

  useLayoutEffect(() => {
    const next = tallyAfter(tally, index, play.phase);
    // Saved as it grows, so that leaving early loses no record.
    if (solved) addProgress({ bestRush: next.solved });
    setTally(next);
  }, [solved, wrong]);
  useLayoutEffect(() => {
    if (secondsLeft === 0 || (movesOn && wrong)) taps.interrupt();
    if (secondsLeft === 0 || (movesOn && tally.lives === 0)) {
      onEnd(solved ? tally : withMissed(tally, index));
    } else if (movesOn) setStep(step + 1);
  }, [movesOn, secondsLeft === 0]);

  return (
    <PuzzleBoard play={play} title={t('rush.title')}>
      <p class="rush-state card">
        <span class="hearts" role="img" aria-label={t('rush.lives', { lives: tally.lives })}>
          {heartsText(tally.lives, RUSH_LIVES)}
        </span>
        <b role="timer">{clockText(secondsLeft)}</b>
        <span>{t('rush.solved', { score: tally.solved })}</span>
      </p>
    </PuzzleBoard>
  );
}

/** It rests while the page is hidden. */
function useCountdown(seconds: number): number {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    let used = 0;
    let previous = performance.now();
    const resume = (): number => (previous = performance.now());
    const timer = setInterval(() => {
      if (!document.hidden) used += performance.now() - previous;
      resume();
      setLeft(Math.max(0, Math.ceil(seconds - used / 1000)));
    }, TICK_MILLISECONDS);
    document.addEventListener('visibilitychange', resume);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', resume);
    };
  }, []);
  return left;
}
