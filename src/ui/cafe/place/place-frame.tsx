import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Layout } from '../../../cafe/place/spots';
import { t } from '../../../locales/words';
import { useStore } from '../../hooks';
import { Button } from '../../parts/button';
import { ROUTES } from '../../routes';
import { useServices } from '../../services';

const NEWS_MILLISECONDS = 3500;

interface PlaceFrameProps {
  readonly field: RefObject<HTMLDivElement | null>;
  readonly layout: Layout;
  /** What has just happened, in a sentence. */
  readonly news: string;
  readonly onStale: () => void;
  /** Buttons under the field, beside the one for the list of games. */
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function PlaceFrame({
  field,
  layout: { stage },
  news,
  onStale,
  footer,
  children,
}: PlaceFrameProps): JSX.Element {
  const { router, drawing, wake } = useServices();
  const drawn = useStore(drawing);
  useEffect(() => {
    const timer = news ? setTimeout(onStale, NEWS_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  // The canvas has to follow the field when a low window scrolls.
  useLayoutEffect(() => {
    addEventListener('scroll', wake, true);
    return () => removeEventListener('scroll', wake, true);
  }, []);

  return (
    <div
      class={drawn ? 'cafe' : 'cafe undrawn'}
      style={{ '--across': stage.width, '--down': stage.height }}
    >
      <h1 class="unseen">{t('cafe.title')}</h1>
      <div class="field-room">
        <div ref={field} class="play-field">
          {children}
        </div>
      </div>
      <div class="cafe-footer">
        {footer}
        <Button kind="small" onClick={() => router.go(ROUTES.cafeList)}>
          {t('cafe.games')}
        </Button>
      </div>
      <p class="cafe-news" role="status">
        {news && <span>{news}</span>}
      </p>
    </div>
  );
}
