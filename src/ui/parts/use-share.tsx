import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { useServices } from '../services';
import './form.css';
import { cover } from './covers';
import { Sheet } from './sheet';

export interface Sharing {
  /** `onGone` is called unless the player thought better of it. */
  readonly shareRoute: (route: string, onGone?: () => void) => void;
  readonly shareAddress: (url: string) => void;
  readonly shareText: (text: string) => void;
  /** To be rendered: it shows the text when neither share sheet nor clipboard would take it. */
  readonly byHand: JSX.Element | null;
}

export function useShare(): Sharing {
  const { device, notices } = useServices();
  const [stuck, setStuck] = useState<string | null>(null);

  async function share(
    data: { url: string } | { text: string },
    onGone?: () => void,
  ): Promise<void> {
    const outcome = await device.share(data).finally(cover());
    if (outcome !== 'cancelled') onGone?.();
    if (outcome === 'copied') notices.tell('copied');
    if (outcome === 'failed') setStuck('url' in data ? data.url : data.text);
  }

  const byHand = stuck !== null && (
    <Sheet title={t('common.copyThis')} onClose={() => setStuck(null)}>
      <textarea
        class="field"
        rows={4}
        readOnly
        aria-label={t('common.copyThis')}
        value={stuck}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Sheet>
  );
  return {
    shareRoute: (route, onGone) => void share({ url: device.addressOf(route) }, onGone),
    shareAddress: (url) => void share({ url }),
    shareText: (text) => void share({ text }),
    byHand: byHand || null,
  };
}
