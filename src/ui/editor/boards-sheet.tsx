import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAT_IDS } from '../../core/cats';
import type { NamedBoard } from '../../editor/board-link';
import { BLANK } from '../../editor/reshape';
import { t } from '../../locales/words';
import {
  type Boards,
  BOARDS,
  isSameBoard,
  MOST_BOARDS,
  type Shelf,
  shelved,
  type StoredBoard,
  without,
} from '../../profile/boards';
import { parseDraft } from '../../rules/draft';
import { startPosition } from '../../rules/position';
import { useStore } from '../hooks';
import { BoardPicture } from '../parts/board-picture';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { boardName } from './board-name';
import { EditorIcon } from './icons';
import { NameSheet } from './name-sheet';
import { type Refusal, toStored, type Work } from './use-work';

interface BoardsSheetProps {
  readonly work: Work;
  readonly onOpen: (board: NamedBoard) => void;
  readonly onClose: () => void;
}

interface Question {
  readonly kind: 'rename' | 'delete';
  readonly shelf: Shelf;
  readonly board: StoredBoard;
}

/** The player's saved boards and drafts. */
export function BoardsSheet({ work, onOpen, onClose }: BoardsSheetProps): JSX.Element {
  const store = useServices().storeOf(BOARDS);
  const [fault] = useState(store.readFault);
  const boards = useStore(store);
  const [question, setQuestion] = useState<Question | null>(null);
  const answered = (): void => setQuestion(null);

  function keep(next: Boards | null): Refusal | null {
    if (!next) return 'full';
    if (store.keep(next)) return null;
    store.set(boards);
    return 'failed';
  }

  function rename({ shelf, board }: Question, name: string): Refusal | null {
    const refusal = keep(shelved(boards, shelf, { ...board, name }, board));
    if (!refusal && isSameBoard(board, toStored(work))) work.rename(name);
    return refusal;
  }

  function row(shelf: Shelf, board: StoredBoard): JSX.Element {
    const rules = parseDraft(board.rules);
    const name = boardName(board.name);
    return (
      <li key={`${board.rules} ${board.name}`}>
        <Button kind="board-row" onClick={() => onOpen({ name: board.name, rules })}>
          <BoardPicture position={startPosition(rules)} cats={CAT_IDS} />
          <span>{name}</span>
        </Button>
        <Button
          kind="square"
          aria-label={t('editor.renameBoard', { name })}
          onClick={() => setQuestion({ kind: 'rename', shelf, board })}
        >
          <EditorIcon name="pencil" />
        </Button>
        <Button
          kind="square"
          aria-label={t('editor.deleteBoard', { name })}
          onClick={() => setQuestion({ kind: 'delete', shelf, board })}
        >
          <Icon name="bin" />
        </Button>
      </li>
    );
  }

  const list = (shelf: Shelf): JSX.Element | false =>
    boards[shelf].length > 0 && (
      <section>
        <h3 class="label">
          {t(`editor.shelf.${shelf}`, { count: boards[shelf].length, most: MOST_BOARDS })}
        </h3>
        <ul class="board-list">{boards[shelf].map((board) => row(shelf, board))}</ul>
      </section>
    );

  return (
    <>
      <Sheet title={t('editor.myBoards')} onClose={onClose}>
        <Button kind="tinted" onClick={() => onOpen({ name: '', rules: BLANK })}>
          {t('editor.newBoard')}
        </Button>
        {fault && <p class="fault">{t('editor.unreadable', { fault })}</p>}
        {!fault && boards.saved.length === 0 && <p class="aside">{t('editor.noneSaved')}</p>}
        {list('saved')}
        {list('drafts')}
      </Sheet>
      {question?.kind === 'rename' && (
        <NameSheet
          title={t('editor.rename')}
          first={question.board.name}
          rivals={[]}
          onSave={(name) => rename(question, name)}
          onClose={answered}
        />
      )}
      {question?.kind === 'delete' && (
        <DeleteSheet
          board={question.board}
          onDelete={() => keep(without(boards, question.shelf, question.board))}
          onClose={answered}
        />
      )}
    </>
  );
}

interface DeleteSheetProps {
  readonly board: StoredBoard;
  readonly onDelete: () => Refusal | null;
  readonly onClose: () => void;
}

function DeleteSheet({ board, onDelete, onClose }: DeleteSheetProps): JSX.Element {
  const [failed, setFailed] = useState(false);
  return (
    <Sheet title={t('editor.deleteTitle')} onClose={onClose}>
      <div class="doomed-board">
        <BoardPicture position={startPosition(parseDraft(board.rules))} cats={CAT_IDS} />
      </div>
      <p>{t('editor.deleteWarning', { name: boardName(board.name) })}</p>
      {failed && (
        <p class="fault" role="alert">
          {t('editor.notDeleted')}
        </p>
      )}
      <div class="button-grid">
        <Button onClick={onClose}>{t('history.keep')}</Button>
        <Button onClick={() => (onDelete() ? setFailed(true) : onClose())}>
          {t('history.delete')}
        </Button>
      </div>
    </Sheet>
  );
}
