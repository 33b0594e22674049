import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readInvitation } from '../../live/codes';
import { t } from '../../locales/words';
import { LIVE_SEATS, seatInRoom } from '../../profile/live-seats';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { ByLinkButton } from '../parts/by-link-button';
import { Message } from '../parts/message';
import { partsOf } from '../route-parts';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';

import { findServer } from './connection';
import './live.css';
import { LiveHome } from './live-home';
import { RoomScreen } from './room-screen';

export function LiveScreen({ route }: ScreenProps): JSX.Element | null {
  const { router, storeOf } = useServices();
  const [tries, setTries] = useState(0);
  const invitation = readInvitation(route);
  // Somebody who has been in the room knows that there is a server, even from a tunnel.
  const [isKnown] = useState(
    () => invitation && seatInRoom(storeOf(LIVE_SEATS).get(), invitation.code),
  );
  const server = useLoaded(async () => (isKnown ? 'found' : findServer()), tries);
  const tryAgain = (): void => setTries(tries + 1);
  useLayoutEffect(() => {
    if (server !== 'unreachable') return undefined;
    addEventListener('online', tryAgain);
    return () => removeEventListener('online', tryAgain);
  }, [server]);

  if (!server)
    return (
      <p class="page aside" role="status">
        {t('live.connecting')}
      </p>
    );
  if (server !== 'found') {
    return (
      <Message title={t(`live.server.${server}`)}>
        <p>{t(`live.serverWhy.${server}`)}</p>
        {server === 'unreachable' && <Button onClick={tryAgain}>{t('storage.tryAgain')}</Button>}
        <ByLinkButton kind="primary" />
      </Message>
    );
  }
  if (invitation) return <RoomScreen key={invitation.code} invitation={invitation} />;
  if (partsOf(route).length === 0) return <LiveHome key={route} route={route} />;
  return (
    <Message title={t('live.badLink')}>
      <p>{t('live.notACode')}</p>
      <Button kind="primary" onClick={() => router.replace(ROUTES.live)}>
        {t('live.title')}
      </Button>
    </Message>
  );
}
