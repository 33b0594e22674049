import type { ComponentChildren, JSX } from 'preact';
import { commentOn } from '../../learn/review/comment';
import { lessonFor, sentenceFor } from '../../learn/review/sentences';
import { say, t } from '../../locales/words';
import { makeCell } from '../../rules/notation';
import { seatToMove } from '../../rules/position';
import { shortNameOf } from '../names';
import { Coach } from '../parts/coach';
import type { Exercise, Retry } from './use-retry';

interface RetryCoachProps {
  readonly exercise: Exercise;
  readonly retry: Retry;
  /** More to say after a right move. */
  readonly children?: ComponentChildren;
}

export function RetryCoach({ exercise, retry, children }: RetryCoachProps): JSX.Element {
  const { record, position } = exercise.from;
  const { attempt, isOpen } = retry;
  const seat = seatToMove(position);
  const { cat } = record.players[seat];
  const names = record.players.map(shortNameOf);
  if (!attempt) {
    const played = makeCell(record.rules, exercise.finding.playedLine[0]);
    return (
      <Coach cat={cat} mood="thinking">
        {t('retry.ask', { move: position.played + 1, mover: names[seat], played })}
      </Coach>
    );
  }
  const [cell, chances] = [makeCell(record.rules, attempt.cell), attempt.after / 100];
  if (attempt.isRight) {
    const lesson = lessonFor(commentOn(position, exercise.finding));
    return (
      <Coach cat={cat} mood="joy">
        <b>{t('retry.right', { cell, chances })}</b> {children}{' '}
        {lesson && <i class="advice">{say(lesson)}</i>}
      </Coach>
    );
  }
  return (
    <Coach cat={cat} mood={isOpen ? 'thinking' : 'grumpy'}>
      <b>{t('retry.wrong', { cell, chances, best: attempt.before / 100 })}</b>{' '}
      {attempt.refutation && say(sentenceFor(position, attempt.refutation, names))}{' '}
      {isOpen && t('retry.again')}
    </Coach>
  );
}
