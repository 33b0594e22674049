import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button';
import { CatPicture } from '../../parts/picture';
import { Sheet } from '../../parts/sheet';
import { BOOKS, CAFE } from '../../words/cafe';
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
    <Sheet title={CAFE.books} onClose={onClose}>
      <div class="cafe-shelf">
        {BOOKS.map(({ title }, index) => (
          <Button
            key={title}
            kind="small"
            aria-pressed={index === book}
            onClick={() => turnTo({ book: index, page: 0 })}
          >
            {title}
          </Button>
        ))}
      </div>
      <div class="cafe-book" aria-live="polite">
        <div key={heading} class="cafe-leaf">
          {cat && <CatPicture cat={cat} mood="calm" />}
          <h3>{heading}</h3>
          <p>{text}</p>
        </div>
      </div>
      <Pager
        at={page}
        count={pages.length}
        back={CAFE.previousPage}
        on={CAFE.nextPage}
        onTurn={(to) => turnTo({ book, page: to })}
      >
        {CAFE.page(page + 1, pages.length)}
      </Pager>
    </Sheet>
  );
}
