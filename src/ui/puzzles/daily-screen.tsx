import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dailyIndex } from '../../learn/puzzles/schedule';
import { t } from '../../locales/words';
import {
  type DailySolve,
  dayOf,
  PUZZLE_PROGRESS,
  streakAt,
  withProgress,
} from '../../profile/puzzle-progress';
import { useOnReturn, useStore } from '../hooks';
import { useShare } from '../parts/use-share';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { dailyState } from './daily-state';
import { LonePuzzle } from './lone-puzzle';
import { momentNow } from './now';
import { starsText } from './symbols';

export function DailyScreen(): JSX.Element {
  const { router, storeOf, device } = useServices();
  const store = storeOf(PUZZLE_PROGRESS);
  const progress = useStore(store);
  const [opened, setOpened] = useState(momentNow);
  const day = dayOf(opened);
  const { shareText, byHand } = useShare();
  const solve = progress.dailies.find((it) => dayOf(it) === day);
  const streak = streakAt(progress, opened);
  const begun = useBegun(day);
  useOnReturn(() => {
    // A puzzle begun before midnight stays that day's, however long it takes.
    if (solve || !begun.current) setOpened(momentNow());
  });

  const share = {
    label: t('daily.share'),
    onClick: () =>
      shareText(
        t('daily.shareText', {
          date: dateOf(day),
          stars: starsText(solve?.stars ?? 0),
          streak,
          address: device.addressOf(ROUTES.daily),
        }),
      ),
  };
  const toMap = { label: t('puzzles.map'), onClick: () => router.go(ROUTES.puzzles) };
  const record = (stars: DailySolve['stars']): void =>
    store.set(withProgress(store.get(), { dailies: [{ ...opened, stars }] }));
  return (
    <>
      <LonePuzzle
        key={day}
        index={dailyIndex(day)}
        title={solve ? dailyState(solve.stars, streak) : t('daily.title')}
        onSolved={record}
        onward={toMap}
        aside={solve ? share : toMap}
      />
      {byHand}
    </>
  );
}

/** Year first, which friends in any language read alike. */
function dateOf(day: number): string {
  return new Date(day * 86_400_000).toISOString().slice(0, 10);
}

/** Whether the player has used the board or its buttons since `day` was first shown. */
function useBegun(day: number): RefObject<boolean> {
  const begun = useRef(false);
  useLayoutEffect(() => {
    function onInput({ target }: Event): void {
      if (target instanceof Element && target.closest('[role="grid"], main button')) {
        begun.current = true;
      }
    }
    begun.current = false;
    const events = ['pointerup', 'keydown'];
    for (const event of events) addEventListener(event, onInput, true);
    return () => events.forEach((event) => removeEventListener(event, onInput, true));
  }, [day]);
  return begun;
}
