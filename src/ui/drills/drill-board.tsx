import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { OpenDrill } from '../../learn/drills/from-review';
import { answered, ANSWERS_TO_SOLVE, daysUntilDue, type Drill } from '../../learn/drills/schedule';
import { matchOf, playersFor } from '../../learn/puzzles/players';
import { commentOn } from '../../learn/review/comment';
import { sentenceFor } from '../../learn/review/sentences';
import { say, t } from '../../locales/words';
import { firstFreeCat } from '../../match/player';
import { DRILLS, withDrills } from '../../profile/drills';
import { yourPlayer } from '../../profile/settings';
import { BoardGrid } from '../game/board-grid';
import { useTable } from '../game/use-table';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { Coach } from '../parts/coach';
import { type CellNotes, claimNotes, playedNote } from '../review/cell-notes';
import { LineCaption } from '../review/line-caption';
import { RetryCoach } from '../review/retry-coach';
import { type Line, useLine } from '../review/use-line';
import { useRetry } from '../review/use-retry';
import { useServices } from '../services';
import '../review/review.css';
import { today } from '../now';
import { useFocusIfLost } from './use-focus-if-lost';

interface DrillBoardProps {
  readonly drill: Drill;
  readonly opened: OpenDrill;
  readonly dueCount: number;
  readonly onAnswered: () => void;
  readonly onNext: () => void;
}

export function DrillBoard(props: DrillBoardProps): JSX.Element {
  const { drill, opened, dueCount, onAnswered, onNext } = props;
  const { settings, storeOf, opponent } = useServices();
  const you = useMemo(() => yourPlayer(settings.get()), []);
  const exercise = useMemo(() => {
    const players = playersFor(you, firstFreeCat([you.cat]));
    return { from: matchOf(opened, players), finding: opened.finding };
  }, []);
  const { from, finding } = exercise;
  const comment = useMemo(() => commentOn(from.position, finding), []);
  const { table, room } = useTable(from, opponent);
  const [line, setLine] = useState<Line | null>(null);
  const [result, setResult] = useState<Drill | null>(null);
  const retry = useRetry(table, line ? null : exercise, ({ isRight }) => answer(isRight));
  const lineSteps = useLine(table, line);
  const page = useFocusIfLost();

  /** Only the first answer counts, and it is stored at once, so a reload gives no second chance. */
  function answer(isRight: boolean): void {
    if (result) return;
    const store = storeOf(DRILLS);
    const next = answered(drill, isRight, today(), Date.now());
    onAnswered();
    setResult(next);
    store.set(withDrills(store.get(), [next]));
  }
  function showAnswer(): void {
    answer(false);
    setLine({ from, claim: comment.better ?? comment.claim });
  }
  function notesOnBoard(): CellNotes | undefined {
    if (line) return claimNotes(from.record.rules, line.claim);
    return retry.isOpen ? playedNote(comment.cell, comment) : undefined;
  }

  const outlook = result && outlookOf(result);
  const isDone = line !== null || retry.attempt?.isRight;
  return (
    <div ref={page} class="lesson review drill" tabIndex={-1}>
      <div class="lesson-head">
        <h1>{t('drills.title')}</h1>
        <p class="aside">{t('drills.due', { count: dueCount })}</p>
      </div>
      {line ? (
        <Coach cat={you.cat} mood="calm">
          {say(sentenceFor(from.position, line.claim, from.record.players.map(shortNameOf)))}{' '}
          {outlook}
        </Coach>
      ) : (
        <RetryCoach exercise={exercise} retry={retry}>
          {outlook}
        </RetryCoach>
      )}
      <BoardGrid table={table} room={room} onTap={retry.onTap} notes={notesOnBoard()} />
      <div class="lesson-foot">
        {lineSteps ? (
          <LineCaption steps={lineSteps} />
        ) : (
          <p class="aside drill-streak">
            {t('drills.streak', { streak: (result ?? drill).streak, needed: ANSWERS_TO_SOLVE })}
          </p>
        )}
        <div class="button-grid">
          <Button onClick={showAnswer}>{t('drills.answer')}</Button>
          <Button kind={isDone ? 'tinted' : ''} onClick={onNext}>
            {result ? t('drills.next') : t('drills.skip')}
          </Button>
        </div>
      </div>
    </div>
  );
}

function outlookOf(drill: Drill): string {
  if (drill.due === null) return t('drills.solved');
  return t('drills.returns', { days: daysUntilDue(drill, today()) || 1 });
}
