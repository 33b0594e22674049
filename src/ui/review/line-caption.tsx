import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../locales/words';
import type { Steps } from '../history/use-replay';
import { factsOf } from './move-facts';

interface LineCaptionProps {
  readonly steps: Steps;
  readonly children?: ComponentChildren;
}

/** Says each move of a line as it is played. */
export function LineCaption({ steps: { history, turn }, children }: LineCaptionProps): JSX.Element {
  const { record, position, lastMove } = history[turn];
  return (
    <div class="line-caption">
      <p role="status">
        {turn > 0 && lastMove
          ? t('review.lineMove', factsOf(lastMove, record.players))
          : t('review.lineStart', { move: position.played + 1 })}
      </p>
      {children}
    </div>
  );
}
