import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { typedName } from '../../match/player';
import { MOST_BOARDS, type StoredBoard } from '../../profile/boards';
import { Button } from '../parts/button';
import { NameField } from '../parts/name-field';
import { Sheet } from '../parts/sheet';
import { USUAL_NAME } from './board-name';
import type { Refusal } from './use-work';

interface NameSheetProps {
  readonly title: string;
  readonly first: string;
  /** The boards that this one is offered to replace, if it takes the name of one. */
  readonly rivals: readonly StoredBoard[];
  readonly onSave: (name: string, replaced: StoredBoard | null) => Refusal | null;
  readonly onClose: () => void;
}

export function NameSheet({ title, first, rivals, onSave, onClose }: NameSheetProps): JSX.Element {
  const [typed, setTyped] = useState(first === USUAL_NAME ? '' : first);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const name = typedName(typed) || USUAL_NAME;
  const namesake = rivals.find((board) => board.name === name);

  function save(replaced: StoredBoard | null): void {
    const refused = onSave(name, replaced);
    if (refused) setRefusal(refused);
    else onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same press would open the sheet again, from the button that gets the focus back.
    event.preventDefault();
    if (!namesake) save(null);
  }

  return (
    <Sheet title={title} onClose={onClose}>
      <div onKeyDown={onKeyDown}>
        <NameField
          label={t('editor.name')}
          placeholder={t('editor.usualName')}
          value={typed}
          onChange={setTyped}
        />
      </div>
      {namesake && <p role="status">{t('editor.nameTaken')}</p>}
      {refusal && (
        <p class="fault" role="alert">
          {t(`editor.notSaved.${refusal}`, { most: MOST_BOARDS })}
        </p>
      )}
      {namesake ? (
        <div class="button-grid">
          <Button onClick={() => save(null)}>{t('editor.keepBoth')}</Button>
          <Button kind="tinted" onClick={() => save(namesake)}>
            {t('editor.replace')}
          </Button>
        </div>
      ) : (
        <Button kind="primary" onClick={() => save(null)}>
          {t('editor.save')}
        </Button>
      )}
    </Sheet>
  );
}
