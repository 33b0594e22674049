import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import type { Analysis } from './use-analysis';

interface ReviewHeadProps {
  readonly analysis: Analysis;
  readonly children: ComponentChildren;
}

/** The analysis's progress, which gives way to `children` once it is done. */
export function ReviewHead({ analysis, children }: ReviewHeadProps): JSX.Element {
  const { state, progress, setRunning } = analysis;
  return (
    <div class="lesson-head review-head">
      <h1 class="unseen">{t('review.title')}</h1>
      {state === 'failed' && <p class="fault">{t('review.failed')}</p>}
      {state === 'done' ? (
        children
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
