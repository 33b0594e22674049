import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOOKS } from '../../../cafe/place/books';
import { say, t } from '../../../locales/words';
import { Button } from '../../parts/button';
import { CatPicture } from '../../parts/picture';
import { Sheet } from '../../parts/sheet';
import { Pager } from './pager';

interface BookSheetProps {
  readonly onRustle: () => void;
  readonly onClose: () => void;
}

export function BookSheet({ onRustle, onClose }: BookSheetProps): JSX.Element {
  const [{ book, page }, setOpened] = useState({ book: 0, page: 0 });
  const { pages } = BOOKS[book];
  const { heading, text, cat } = pages[page];
  function turnTo(opened: { book: number; page: number }): void {
    setOpened(opened);
    onRustle();
  }
  return (
    <Sheet title={t('cafe.books')} onClose={onClose}>
      <div class="cafe-shelf">
        {BOOKS.map(({ title }, index) => (
          <Button
            key={title.id}
            kind="small"
            aria-pressed={index === book}
            onClick={() => turnTo({ book: index, page: 0 })}
          >
            {say(title)}
          </Button>
        ))}
      </div>
      <div class="cafe-book" aria-live="polite">
        <div key={heading.id} class="cafe-leaf">
          {cat && <CatPicture cat={cat} mood="calm" />}
          <h3>{say(heading)}</h3>
          <p>{say(text)}</p>
        </div>
      </div>
      <Pager
        at={page}
        count={pages.length}
        back={t('cafe.previousPage')}
        on={t('cafe.nextPage')}
        onTurn={(to) => turnTo({ book, page: to })}
      >
        {t('cafe.page', { page: page + 1, pages: pages.length })}
      </Pager>
    </Sheet>
  );
}
