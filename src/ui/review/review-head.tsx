import type { JSX } from 'preact';
import type { Report } from '../../learn/review/report';
import type { Player } from '../../match/player';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { nameOf } from '../words/common';
import { REVIEW } from '../words/review';
import type { Analysis } from './use-analysis';

interface ReviewHeadProps {
  readonly analysis: Analysis;
  readonly report: Report;
  readonly players: readonly Player[];
}

/** The analysis's progress, which gives way to each player's accuracy once it is done. */
export function ReviewHead({ analysis, report, players }: ReviewHeadProps): JSX.Element {
  const { state, progress, setRunning } = analysis;
  return (
    <div class="lesson-head review-head">
      <h1 class="unseen">{REVIEW.title}</h1>
      {state === 'failed' && <p class="fault">{REVIEW.failed}</p>}
      {state === 'done' ? (
        players.map((player, seat) => (
          <p class="accuracy" style={tintOf(player.cat)}>
            <span>{nameOf(player)}</span>{' '}
            <b>{report.accuracy[seat] === null ? '–' : `${report.accuracy[seat]}%`}</b>{' '}
            <small>{REVIEW.accuracy}</small>
          </p>
        ))
      ) : (
        <>
          <progress aria-label={REVIEW.analysing} value={progress} />
          <Button kind="small" onClick={() => setRunning(state !== 'running')}>
            {state === 'running' ? REVIEW.stop : REVIEW.resume}
          </Button>
        </>
      )}
    </div>
  );
}
