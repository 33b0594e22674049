import type { JSX } from 'preact';
import type { NamedBoard } from '../../editor/board-link';
import { t } from '../../locales/words';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { Sheet } from '../parts/sheet';
import { useShare } from '../parts/use-share';
import { useServices } from '../services';
import { editorRoute } from './routes';

interface ShareSheetProps {
  readonly board: NamedBoard;
  readonly onClose: () => void;
}

export function ShareSheet({ board, onClose }: ShareSheetProps): JSX.Element {
  const { device } = useServices();
  const { shareRoute, byHand } = useShare();
  const drawer = useLoaded(() => import('../parts/qr-code').catch(() => null), null);
  const route = editorRoute(board.rules, board.name);
  return (
    <Sheet title={t('editor.shareTitle')} onClose={onClose}>
      <div class="board-sharing">
        <div class="qr-room">
          {drawer && <drawer.QrCode text={device.addressOf(route)} label={t('editor.qr')} />}
          {drawer === null && (
            <p class="fault" role="alert">
              {t('editor.noQr')}
            </p>
          )}
        </div>
        <p class="aside">{t('editor.shareHelp')}</p>
        <Button kind="tinted" onClick={() => shareRoute(route)}>
          {t('editor.sendLink')}
        </Button>
      </div>
      {byHand}
    </Sheet>
  );
}
