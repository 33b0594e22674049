import type { JSX } from 'preact';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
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
      <h1 class="unseen">{t('review.title')}</h1>
      {state === 'failed' && <p class="fault">{t('review.failed')}</p>}
      {state === 'done' ? (
        players.map((player, seat) => (
          <p class="accuracy" style={tintOf(player.cat)}>
            <span>{nameOf(player)}</span> <b>{accuracyText(report.accuracy[seat])}</b>{' '}
            <small>{t('review.accuracy')}</small>
          </p>
        ))
      ) : (
        <>
          <progress aria-label={t('review.analysing')} value={progress} />
          <Button kind="small" onClick={() => setRunning(state !== 'running')}>
            {state === 'running' ? t('review.stop') : t('review.resume')}
          </Button>
        </>
      )}
    </div>
  );
}

function accuracyText(percent: number | null): string {
  return percent === null ? '–' : t('review.percent', { share: percent / 100 });
}
