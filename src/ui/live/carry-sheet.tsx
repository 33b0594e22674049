import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PASS_LENGTH, PASS_MINUTES, randomLetters } from '../../live/codes';
import { t } from '../../locales/words';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { InvitationCard } from './invitation-card';
import type { InRoom } from './use-room';

interface CarrySheetProps {
  readonly visit: InRoom;
  readonly onClose: () => void;
}

/** The pass is shown only once the server has it. */
export function CarrySheet({ visit, onClose }: CarrySheetProps): JSX.Element {
  const { randomSeed } = useServices();
  const [pass] = useState(() => randomLetters(PASS_LENGTH, () => randomSeed() / 2 ** 32));
  const [isReady, setReady] = useState(false);
  const { news, ask, isConnected } = visit;
  useLayoutEffect(() => {
    if (isConnected && !isReady) void ask({ type: 'pass', pass }).then(setReady);
  }, [isConnected]);
  return (
    <Sheet title={t('live.carry')} onClose={onClose}>
      {isReady && <InvitationCard invitation={{ code: news.room.code, pass }} news={news} />}
      <p class="note" role="status">
        {isReady ? t('live.carryHow', { minutes: PASS_MINUTES }) : t('live.connecting')}
      </p>
    </Sheet>
  );
}
