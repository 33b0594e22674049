import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { HISTORY } from '../words/history';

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
  const { library } = useServices();
  const [failed, setFailed] = useState(false);

  function remove(): void {
    setFailed(false);
    library.remove(id).then(onDeleted, () => setFailed(true));
  }

  return (
    <Sheet title={HISTORY.deleteTitle} onClose={onClose}>
      <p class="card doomed-game">
        <b>{versus}</b> <span>{details}</span>
      </p>
      <p>{HISTORY.deleteWarning}</p>
      {failed && (
        <p class="fault" role="alert">
          {HISTORY.notDeleted}
        </p>
      )}
      <div class="button-grid">
        <Button onClick={onClose}>{HISTORY.keep}</Button>
        <Button onClick={remove}>{HISTORY.delete}</Button>
      </div>
    </Sheet>
  );
}
