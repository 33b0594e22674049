import type { CatId } from '../../core/cats';
import { type Message, message } from '../../core/message';

interface Page {
  readonly heading: Message;
  readonly text: Message;
  readonly cat?: CatId;
}

interface Book {
  readonly title: Message;
  readonly pages: readonly Page[];
}

export const BOOKS: readonly Book[] = [
  {
    title: message('books.strategy.title'),
    pages: [
      { heading: message('books.strategy.1.heading'), text: message('books.strategy.1.text') },
      { heading: message('books.strategy.2.heading'), text: message('books.strategy.2.text') },
      { heading: message('books.strategy.3.heading'), text: message('books.strategy.3.text') },
      { heading: message('books.strategy.4.heading'), text: message('books.strategy.4.text') },
    ],
  },
  {
    title: message('books.sandpiles.title'),
    pages: [
      { heading: message('books.sandpiles.1.heading'), text: message('books.sandpiles.1.text') },
      { heading: message('books.sandpiles.2.heading'), text: message('books.sandpiles.2.text') },
      { heading: message('books.sandpiles.3.heading'), text: message('books.sandpiles.3.text') },
      { heading: message('books.sandpiles.4.heading'), text: message('books.sandpiles.4.text') },
    ],
  },
  {
    title: message('books.cats.title'),
    pages: [
      { cat: 'mochi', heading: message('cat.mochi'), text: message('books.cats.mochi') },
      { cat: 'biscuit', heading: message('cat.biscuit'), text: message('books.cats.biscuit') },
      { cat: 'pudding', heading: message('cat.pudding'), text: message('books.cats.pudding') },
      { cat: 'pickle', heading: message('cat.pickle'), text: message('books.cats.pickle') },
      { cat: 'mango', heading: message('cat.mango'), text: message('books.cats.mango') },
      { cat: 'nova', heading: message('cat.nova'), text: message('books.cats.nova') },
      { cat: 'sensei', heading: message('cat.sensei'), text: message('books.cats.sensei') },
      { cat: 'comet', heading: message('cat.comet'), text: message('books.cats.comet') },
    ],
  },
];
