import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isFault } from '../../learn/review/judge';
import { reportOn } from '../../learn/review/report';
import { t } from '../../locales/words';
import { mayReview } from '../../match/endings';
import type { Match } from '../../match/match';
import { makeCell } from '../../rules/notation';
import { isOver } from '../../rules/position';
import { EditPosition } from '../editor/edit-position';
import { BoardGrid } from '../game/board-grid';
import { StoredMatch } from '../game/stored-match';
import { ReplayButtons } from '../history/replay-controls';
import { useReplay } from '../history/use-replay';
import { useShareGame } from '../history/use-share-game';
import { Viewer } from '../history/viewer';
import { useSelected } from '../hooks';
import { nameOf } from '../names';
import { Button, ToolButton } from '../parts/button';
import { Coach } from '../parts/coach';
import type { ScreenProps } from '../screen';
import './review.css';
import { heatNotes, playedNote } from './cell-notes';
import { ChanceGraph } from './chance-graph';
import { Commentary } from './commentary';
import { PlayFromHere } from './play-from-here';
import { ReviewHead } from './review-head';
import { useAnalysis } from './use-analysis';
import { type Retry, useRetry } from './use-retry';

export function ReviewScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => {
        const Shown = mayReview(match) ? Review : Viewer;
        return <Shown key={match.record.id} match={match} />;
      }}
    </StoredMatch>
  );
}

function Review({ match }: { readonly match: Match }): JSX.Element {
  const { moves, players } = match.record;
  const replay = useReplay(match);
  const { table, room, history, turn, goTo } = replay;
  const shown = history[turn];
  const analysis = useAnalysis(history[moves.length]);
  const scores = analysis.scores.at(turn);
  const report = useMemo(
    () =>
      reportOn(
        history.map(({ position }) => position),
        moves,
        analysis.scores,
      ),
    [analysis.scores],
  );
  const retry = useRetry(replay, scores);
  const [heat, setHeat] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const { shareGame, sharePosition, byHand } = useShareGame(match);
  const busy = useSelected(table.controller.view, (view) => view.busy);

  const judgement = report.judgements[turn];
  const faults = [...moves.keys()].filter(
    (index) => report.judgements[index] && isFault(report.judgements[index]),
  );
  const faulty = faults.includes(turn);
  const atEnd = turn === moves.length;
  const nextFault =
    (atEnd ? report.turningPoint : null) ?? faults.find((index) => index > turn) ?? faults.at(0);
  useLayoutEffect(() =>
    table.controller.suggest(faulty && judgement && !retry.active ? judgement.best : null),
  );

  const played = atEnd ? undefined : playedNote(moves[turn], judgement);
  const notes = heat && scores && !retry.active ? heatNotes(shown.position, scores) : played;
  return (
    <div class="lesson review">
      <ReviewHead analysis={analysis} report={report} players={players} />
      {retry.active ? (
        <RetryCoach match={match} turn={turn} retry={retry} />
      ) : (
        <Commentary
          match={match}
          shown={shown}
          report={report}
          complete={analysis.state === 'done'}
        />
      )}
      <BoardGrid
        table={table}
        room={room}
        onTap={retry.active ? retry.onTap : undefined}
        notes={busy || retry.attempt ? undefined : notes}
      />
      <div class="lesson-foot">
        <ChanceGraph report={report} replay={replay} players={players} />
        {retry.active ? (
          <Button kind="small" onClick={retry.end}>
            {t('review.back')}
          </Button>
        ) : (
          <ReplayButtons replay={replay}>
            <EditPosition position={shown.position} />
          </ReplayButtons>
        )}
        <div class="tools">
          <ToolButton
            icon="flag"
            label={t('review.nextFault')}
            enabled={nextFault !== undefined}
            onClick={() => goTo(nextFault ?? turn)}
          />
          <ToolButton
            icon="undo"
            label={t('review.tryAgain')}
            enabled={faulty}
            onClick={retry.begin}
          />
          <ToolButton
            icon="grid"
            label={t('review.heatMap')}
            pressed={heat}
            onClick={() => setHeat(!heat)}
          />
          <ToolButton
            icon="play"
            label={t('review.playFromHere')}
            enabled={!isOver(shown.position)}
            onClick={() => setChoosing(true)}
          />
          <ToolButton
            icon="share"
            label={t('review.share')}
            onClick={() => (atEnd ? shareGame() : sharePosition(shown))}
          />
        </div>
      </div>
      {choosing && <PlayFromHere from={shown} onClose={() => setChoosing(false)} />}
      {byHand}
    </div>
  );
}

interface RetryCoachProps {
  readonly match: Match;
  readonly turn: number;
  readonly retry: Retry;
}

function RetryCoach({
  match: { record },
  turn,
  retry: { attempt, succeeded },
}: RetryCoachProps): JSX.Element {
  const player = record.players[turn % 2];
  const cell = makeCell(record.rules, attempt?.cell ?? record.moves[turn]);
  const verdict =
    attempt &&
    (succeeded
      ? t('review.found', { cell, chances: attempt.after })
      : t('review.notFound', { cell, chances: attempt.after, best: attempt.before }));
  const reaction = succeeded ? 'joy' : 'grumpy';
  return (
    <Coach cat={player.cat} mood={attempt ? reaction : 'thinking'}>
      {verdict ?? t('review.findBetter', { mover: nameOf(player), played: cell })}
    </Coach>
  );
}
