import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../locales/words';
import { useStore } from '../hooks';
import { useServices } from '../services';

const READING_MILLISECONDS_PER_LETTER = 110;

/** Taps pass through a notice, so that one can never get in the way of a move. */
export function NoticeBar(): JSX.Element {
  const { notices } = useServices();
  const notice = useStore(notices.queue).at(0);
  useEffect(() => {
    const readingTime = notice && t(`notice.${notice}`).length * READING_MILLISECONDS_PER_LETTER;
    const timer = readingTime && setTimeout(notices.dismiss, readingTime);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="notice-bar" role="status">
      {notice && <p key={notice}>{t(`notice.${notice}`)}</p>}
    </div>
  );
}
