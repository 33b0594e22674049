import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { commentOn } from '../../learn/review/comment';
import { markOf } from '../../learn/review/judge';
import type { Report } from '../../learn/review/report';
import { keyMoveOf } from '../../learn/review/story';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { isOver, seatToMove } from '../../rules/position';
import { BoardGrid } from '../game/board-grid';
import { useMore } from '../history/use-more';
import { useReplay } from '../history/use-replay';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { ToolButton } from '../parts/tool-button';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './review.css';
import { Accuracies } from './accuracies';
import { type CellNotes, claimNotes, heatNotes, playedNote } from './cell-notes';
import { Commentary } from './commentary';
import { ownSeatsOf } from './keep-review';
import { MomentsSheet } from './moments-sheet';
import { MoveList } from './move-list';
import { PlayFromHere } from './play-from-here';
import { PractiseSheet } from './practise-sheet';
import { RetryCoach } from './retry-coach';
import { ReviewHead } from './review-head';
import { ReviewSteps } from './review-steps';
import { useDetour } from './use-detour';
import { useReport } from './use-report';

interface ReviewProps {
  readonly match: Match;
  /** Whether it goes to the move that explains the loss, as soon as that is known. */
  readonly asksWhy: boolean;
}

export function Review({ match, asksWhy }: ReviewProps): JSX.Element {
  const { router } = useServices();
  const { record } = match;
  const { rules, moves, players } = record;
  const replay = useReplay(match);
  const { table, room, history, turn } = replay;
  const { analysis, report } = useReport(match, history);
  const detour = useDetour(replay);
  const { steps, line, exercise, retry } = detour;
  const [heat, setHeat] = useState(false);
  const [sheet, setSheet] = useState<'moments' | 'practise' | null>(null);
  const [playingFrom, setPlayingFrom] = useState<Match | null>(null);
  const busy = useSelected(table.controller.view, (view) => view.busy);
  const onBoard = useSelected(table.controller.match, (shown) => shown);
  const more = useMore(match, onBoard, [
    {
      label: t('review.playFromHere'),
      detail: t('more.playFromHere'),
      isDisabled: isOver(onBoard.position),
      onPick: () => setPlayingFrom(onBoard),
    },
  ]);

  const { position } = history[turn];
  const finding = report.findings.at(turn);
  const [atEnd, isComplete] = [turn === moves.length, analysis.state === 'done'];
  const comment = useMemo(
    () => (finding && !atEnd ? commentOn(position, finding) : null),
    [finding],
  );
  const showsHeat = heat && !line && !exercise;
  const fault = comment && markOf(comment) ? comment : null;
  const keyMove = atEnd && isComplete ? keyMoveOf(report) : null;
  const nextFault = keyMove ?? faultAfter(report, turn);
  useLayoutEffect(() => {
    if (!line) table.controller.suggest(fault && !exercise ? fault.best : null);
  });
  useLayoutEffect(() => {
    if (asksWhy && keyMove !== null) steps.goTo(keyMove);
  }, [isComplete]);

  function notesOnBoard(): CellNotes | undefined {
    if (line) return claimNotes(rules, line.claim);
    if (exercise ? !retry.isOpen : busy) return undefined;
    if (showsHeat && finding) return heatNotes(position, finding);
    return atEnd ? undefined : playedNote(moves[turn], report.judgements[turn]);
  }
  function showMe(): void {
    const at = keyMove ?? turn;
    const found = report.findings[at];
    if (found) detour.showLine(at, commentOn(history[at].position, found).claim);
  }
  function practise(): void {
    if (ownSeatsOf(record).length > 0) router.go(ROUTES.drills);
    else setSheet('practise');
  }
  const offersDrills = atEnd && players.length === 2;
  const closeSheet = (): void => setSheet(null);

  return (
    <div class="lesson review">
      <ReviewHead analysis={analysis}>
        {players.length === 2 ? (
          <Accuracies report={report} players={players} />
        ) : (
          <Button kind="small tinted" onClick={() => setSheet('moments')}>
            {t('moments.title')}
          </Button>
        )}
      </ReviewHead>
      {exercise ? (
        <RetryCoach exercise={exercise} retry={retry} />
      ) : (
        <Commentary
          match={match}
          report={report}
          isComplete={isComplete}
          turn={turn}
          comment={comment}
          shown={line?.claim ?? null}
        />
      )}
      <BoardGrid table={table} room={room} onTap={retry.onTap} notes={notesOnBoard()} />
      <MoveList match={match} report={report} steps={steps} />
      <div class="lesson-foot">
        <ReviewSteps match={match} report={report} comment={comment} detour={detour} />
        <div class="tools">
          <ToolButton
            icon="flag"
            label={t('review.nextFault')}
            enabled={nextFault !== undefined}
            onClick={() => steps.goTo(nextFault ?? turn)}
          />
          <ToolButton
            icon="bulb"
            label={t('review.showMe')}
            enabled={comment !== null || keyMove !== null}
            onClick={showMe}
          />
          <ToolButton
            icon="undo"
            label={offersDrills ? t('review.practise') : t('review.tryAgain')}
            enabled={offersDrills ? isComplete : fault !== null}
            onClick={() => (offersDrills ? practise() : finding && detour.tryAgain(finding))}
          />
          <ToolButton
            icon="grid"
            label={t('review.heatMap')}
            pressed={showsHeat}
            onClick={() => {
              setHeat(!showsHeat);
              detour.end();
            }}
          />
          <ToolButton icon="menu" label={t('more.title')} onClick={more.open} />
        </div>
      </div>
      {more.sheet}
      {playingFrom && (
        <PlayFromHere
          from={playingFrom}
          seat={seatToMove(position)}
          onClose={() => setPlayingFrom(null)}
        />
      )}
      {sheet === 'practise' && (
        <PractiseSheet record={record} report={report} onClose={closeSheet} />
      )}
      {sheet === 'moments' && (
        <MomentsSheet
          report={report}
          players={players}
          onPick={(at, claim) => {
            closeSheet();
            if (claim) detour.showLine(at, claim);
            else steps.goTo(at);
          }}
          onClose={closeSheet}
        />
      )}
    </div>
  );
}

/** After the last fault comes the first. */
function faultAfter({ judgements }: Report, turn: number): number | undefined {
  const faults = judgements.flatMap((judgement, at) => (markOf(judgement) ? at : []));
  return faults.find((at) => at > turn) ?? faults.at(0);
}
