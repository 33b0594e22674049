import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clockText } from '../../core/clock-text';
import { createRandom } from '../../core/random';
import { isWrong } from '../../learn/puzzles/attempt';
import { puzzleNumbered } from '../../learn/puzzles/collection';
import { FIRST_TALLY, type Tally, tallyAfter } from '../../learn/puzzles/rush-tally';
import { RUSH_LIVES, RUSH_SECONDS, rushIndex } from '../../learn/puzzles/schedule';
import { t } from '../../locales/words';
import { PUZZLE_PROGRESS, withProgress } from '../../profile/puzzle-progress';
import { useDelayed, useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { defenderFor, PuzzleBoard } from './puzzle-board';
import { heartsText } from './symbols';
import { usePuzzle } from './use-puzzle';

const AFTER_SOLVED_MILLISECONDS = 500;
/** Long enough to read the refutation. */
const AFTER_WRONG_MILLISECONDS = 2000;
const TICK_MILLISECONDS = 200;

export function RushScreen(): JSX.Element {
  const { bestRush } = useStore(useServices().storeOf(PUZZLE_PROGRESS));
  const [run, setRun] = useState<{ toBeat: number; ended: Tally | null } | null>(null);
  if (run && !run.ended) return <Rush onEnd={(ended) => setRun({ ...run, ended })} />;

  const ended = run?.ended;
  const record = run !== null && bestRush > run.toBeat;
  const ending = ended?.lives === 0 ? t('rush.noLives') : t('rush.timeUp');
  return (
    <div class="page">
      <div class="card message" role="status">
        <CatPicture cat="mochi" mood={record ? 'joy' : 'smug'} />
        <h1>{ended ? ending : t('rush.title')}</h1>
        <p class={ended ? 'rush-score' : ''}>
          {ended ? t('rush.solved', { score: ended.solved }) : t('rush.rules')}
        </p>
        <p class="aside">{record ? t('rush.newBest') : t('rush.bestIs', { score: bestRush })}</p>
      </div>
      <Button kind="primary" onClick={() => setRun({ toBeat: bestRush, ended: null })}>
        {ended ? t('rush.again') : t('rush.start')}
      </Button>
    </div>
  );
}

function Rush({ onEnd }: { readonly onEnd: (tally: Tally) => void }): JSX.Element {
  const { storeOf, randomSeed, taps } = useServices();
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
    const next = tallyAfter(tally, play.phase);
    const progress = storeOf(PUZZLE_PROGRESS);
    // Saved as it grows, so that leaving early loses no record.
    if (solved) progress.set(withProgress(progress.get(), { bestRush: next.solved }));
    setTally(next);
  }, [solved, wrong]);
  useLayoutEffect(() => {
    if (secondsLeft === 0 || (movesOn && wrong)) taps.interrupt();
    if (secondsLeft === 0 || (movesOn && tally.lives === 0)) onEnd(tally);
    else if (movesOn) setStep(step + 1);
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
