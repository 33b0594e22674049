import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { openGamesIn, RATED_GAMES, withForfeit } from '../../profile/rated-games';
import { Button } from '../parts/button';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';

interface DeleteSheetProps {
  readonly id: string;
  readonly versus: string;
  /** What tells this game from others between the same players. */
  readonly details: string;
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

export function DeleteSheet(props: DeleteSheetProps): JSX.Element {
  const { id, versus, details, onDeleted, onClose } = props;
  const { library, storeOf } = useServices();
  const rated = storeOf(RATED_GAMES);
  const forfeits = openGamesIn(rated.get()).some((game) => game.id === id);
  const [failed, setFailed] = useState(false);

  function remove(): void {
    setFailed(false);
    library.remove(id).then(deleted, () => setFailed(true));
  }
  function deleted(): void {
    if (forfeits) rated.set(withForfeit(rated.get(), id, Date.now()));
    onDeleted();
  }

  return (
    <Sheet title={t('history.deleteTitle')} onClose={onClose}>
      <p class="card doomed-game">
        <b>{versus}</b> <span>{details}</span>
      </p>
      <p>{t('history.deleteWarning')}</p>
      {forfeits && <p class="fault">{t('rating.forfeit')}</p>}
      {failed && (
        <p class="fault" role="alert">
          {t('history.notDeleted')}
        </p>
      )}
      <div class="button-grid">
        <Button onClick={onClose}>{t('history.keep')}</Button>
        <Button onClick={remove}>{t('history.delete')}</Button>
      </div>
    </Sheet>
  );
}
