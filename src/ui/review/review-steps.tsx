import type { JSX } from 'preact';
import type { Comment } from '../../learn/review/comment';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { makeCell } from '../../rules/notation';
import { ReplayButtons } from '../history/replay-controls';
import { Button } from '../parts/button';
import { LineCaption } from './line-caption';
import { ReviewGraph } from './review-graph';
import type { Detour } from './use-detour';

interface ReviewStepsProps {
  readonly match: Match;
  readonly report: Report;
  readonly comment: Comment | null;
  readonly detour: Detour;
}

/** The two rows that step through the game, or through a line. The board never moves for them. */
export function ReviewSteps({ match, report, comment, detour }: ReviewStepsProps): JSX.Element {
  const { steps, line, lineSteps, exercise } = detour;
  const { rules, players } = match.record;
  const back = (
    <Button kind="small" aria-keyshortcuts="Escape" onClick={detour.end}>
      {t('review.back')}
    </Button>
  );

  if (line && lineSteps) {
    const other = [comment?.claim, comment?.better].find(
      (claim) => claim && claim.line[0] !== line.claim.line[0],
    );
    return (
      <>
        <LineCaption steps={lineSteps}>
          {other && (
            <Button kind="small" onClick={() => detour.showLine(steps.turn, other)}>
              {t('review.showOther', { cell: makeCell(rules, other.line[0]) })}
            </Button>
          )}
        </LineCaption>
        <ReplayButtons replay={lineSteps}>{back}</ReplayButtons>
      </>
    );
  }
  return (
    <>
      <ReviewGraph report={report} steps={steps} players={players} />
      {exercise ? back : <ReplayButtons replay={steps} />}
    </>
  );
}
