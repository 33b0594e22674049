import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { useLiveText } from '../parts/use-live';

const SHORTEST_NAMED_CHAIN = 2;

export function ChainCounter({ table: { playback } }: { readonly table: Table }): JSX.Element {
  const named = useSelected(playback, (view) => view.chain >= SHORTEST_NAMED_CHAIN);
  const words = useLiveText(playback, (view) => t('game.chain', { waves: view.chain }));
  const playing = useSelected(playback, (view) => view.playing);
  return (
    <p class="chain-counter" aria-hidden="true" data-playing={playing || undefined} data-live>
      {named && <span ref={words} />}
    </p>
  );
}
