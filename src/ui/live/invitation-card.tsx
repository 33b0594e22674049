import type { JSX } from 'preact';
import { type Invitation, spaced } from '../../live/codes';
import type { RoomNews } from '../../live/replies';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { QrCode } from '../parts/qr-code';
import { useShare } from '../parts/use-share';
import { useServices } from '../services';
import { roomRoute } from './live-routes';

interface InvitationCardProps {
  readonly invitation: Invitation;
  readonly news: RoomNews;
}

/** Three ways in: letters to read aloud, a QR code and a link. */
export function InvitationCard({ invitation, news }: InvitationCardProps): JSX.Element {
  const { device } = useServices();
  const { shareAddress, byHand } = useShare();
  const route = roomRoute(invitation);
  // On the server's own computer the page's address is one that no phone can open.
  const address = news.address ? news.address + route : device.addressOf(route);
  return (
    <div class="invitation">
      <QrCode text={address} label={t('live.qr')} />
      <p class="room-code" translate={false}>
        {spaced(invitation)}
      </p>
      <Button kind="tinted" onClick={() => shareAddress(address)}>
        {t('editor.sendLink')}
      </Button>
      {byHand}
    </div>
  );
}
