import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { patch } from '../../core/store';
import {
  type Lesson,
  LESSONS,
  obligingMove,
  progressOf,
  startLesson,
  suggestionFor,
} from '../../learn/tutorial';
import { t } from '../../locales/words';
import type { Opponent } from '../../match/opponent';
import type { Cell } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { useTable } from '../game/use-table';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Coach } from '../parts/coach';
import { ROUTES } from '../routes';
import { useServices } from '../services';

const OBLIGING: Opponent = {
  think(position, _level, onMove) {
    onMove(obligingMove(position));
    return () => {};
  },
};

const COACH_MOODS = { going: 'calm', passed: 'joy', failed: 'shocked' } as const;

export function Tutorial(): JSX.Element {
  const { settings, router, stage } = useServices();
  const [step, setStep] = useState({ index: 0 });
  useLayoutEffect(() => patch(settings, { tutorialOffered: true }), []);

  const lesson = LESSONS[step.index];
  const { table, room } = useTable(
    useMemo(() => startLesson(lesson), [step]),
    OBLIGING,
  );
  const match = useSelected(table.controller.view, (view) => view.settled);
  const busy = useSelected(table.controller.view, (view) => view.busy);
  const progress = progressOf(lesson, match);
  const hint = progress === 'going' && !busy ? suggestionFor(lesson, match.position) : null;
  const previewing = useSelected(table.aim.view, ({ preview }) => preview?.cell === hint);
  const [strayed, setStrayed] = useState<Lesson | null>(null);

  useLayoutEffect(() => {
    table.controller.setLocked(progress !== 'going');
    table.controller.suggest(hint);
  });

  function onTap(cell: Cell): void {
    if (progressOf(lesson, table.controller.match.get()) !== 'going') return;
    const wrong = lesson.move !== undefined && cell !== hint;
    setStrayed(wrong ? lesson : null);
    if (wrong) stage.cues.push({ name: 'refuse' });
    else table.tap(cell);
  }

  const last = step.index === LESSONS.length - 1;
  const leave = (): void => router.replace(ROUTES.modes);
  const ask = t(`lesson.${lesson.name}.ask`);
  const held = lesson.name === 'chain' && t('lesson.chain.held');
  const praise = t(`lesson.${lesson.name}.praise`);
  const nudge =
    strayed === lesson &&
    hint !== null &&
    t('tutorial.nudge', { cell: makeCell(match.record.rules, hint) });
  return (
    <div class="lesson">
      <div class="lesson-head">
        <h1>{t('tutorial.title')}</h1>
        <p class="aside">{t('tutorial.step', { number: step.index + 1, total: LESSONS.length })}</p>
      </div>
      <Coach cat="sensei" mood={COACH_MOODS[progress]}>
        {
          {
            going: (previewing && held) || nudge || ask,
            passed: praise,
            failed: t('tutorial.lost'),
          }[progress]
        }
      </Coach>
      <BoardGrid key={lesson.game} table={table} room={room} onTap={onTap} />
      <div class="lesson-foot">
        <p class="unseen" role="status">
          {last && announcement(match)}
        </p>
        {progress === 'failed' ? (
          <Button kind="primary" onClick={() => setStep({ ...step })}>
            {t('tutorial.again')}
          </Button>
        ) : (
          <Button
            kind="primary"
            disabled={progress === 'going'}
            onClick={last ? leave : () => setStep({ index: step.index + 1 })}
          >
            {last ? t('tutorial.play') : t('tutorial.next')}
          </Button>
        )}
        <Button onClick={leave}>{t('tutorial.skip')}</Button>
      </div>
    </div>
  );
}
