import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../locales/words';
import type { NoticeName } from '../../platform/notices';
import { useStore } from '../hooks';
import { useShell } from '../services';

const GOOD_NEWS: readonly NoticeName[] = ['offlineReady', 'copied'];
const GOOD_NEWS_MILLISECONDS = 3000;
const WARNING_MILLISECONDS = 8000;

/** Taps pass through a notice, so that one can never get in the way of a move. */
export function NoticeBar(): JSX.Element {
  const { notices } = useShell();
  const notice = useStore(notices.queue).at(0);
  useEffect(() => {
    if (!notice) return undefined;
    const readingTime = GOOD_NEWS.includes(notice) ? GOOD_NEWS_MILLISECONDS : WARNING_MILLISECONDS;
    const timer = setTimeout(notices.dismiss, readingTime);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="notice-bar" role="status">
      {notice && <p key={notice}>{t(`notice.${notice}`)}</p>}
    </div>
  );
}
