import type { TreatId } from '../../cafe/place/treats';
import type { RecordId } from '../../cafe/place/tunes';
import type { CatId } from '../../core/cats';

export const CAFE = {
  title: 'Cat Café',
  sign: 'CAT CAFÉ',
  door: 'Come in',
  inside: 'Into the café',
  games: 'All games',
  earlierCabinets: 'Earlier cabinets',
  moreCabinets: 'More cabinets',
  cabinets: 'Cabinets',
  row: (row: number, rows: number): string => `${row} / ${rows}`,
  forTwo: ' · 1 or 2 players',
  noScore: 'No score',
  books: 'Books',
  menu: 'Menu',
  menuHeading: 'MENU',
  menuNote: 'Everything is on the house. Mochi brings it to the table.',
  machine: 'Brew coffee',
  jukebox: 'Jukebox',
  table: 'Play Critical Mass',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  pet: (cat: string): string => `Pet ${cat}`,
  purrs: (cat: string): string => `${cat} purrs.`,
  making: (treat: string): string => `${treat}, coming up…`,
  served: (treat: string): string => `${treat} is on your table.`,
};

interface Listing {
  readonly name: string;
  readonly note: string;
}

export const TREAT_WORDS: Readonly<Record<TreatId, Listing>> = {
  coffee: { name: 'Catpuccino', note: 'The paw print in the foam is not a stencil.' },
  matcha: { name: 'Mossy matcha', note: 'Green, calm and very well whiskered.' },
  cocoa: { name: 'Critical cocoa', note: 'Three marshmallows. A fourth would topple it.' },
  cake: { name: 'Sandpile cake', note: 'Shortbread crumbs, heaped as high as they go.' },
  fish: { name: 'Fish biscuit', note: 'Contains no fish. The cats have complained.' },
};

export const RECORD_WORDS: Readonly<Record<RecordId, Listing>> = {
  windowSeat: { name: 'Window Seat', note: 'Soft keys for watching the rain' },
  warmMilk: { name: 'Warm Milk', note: 'A waltz that is nearly asleep' },
  lastTram: { name: 'Last Tram Home', note: 'A shuffle over wet cobbles' },
};

export interface Page {
  readonly heading: string;
  readonly text: string;
  readonly cat?: CatId;
}

export const BOOKS: readonly { readonly title: string; readonly pages: readonly Page[] }[] = [
  {
    title: 'Strategy',
    pages: [
      {
        heading: 'Sit in the corner',
        text: 'On the classic board a corner topples at two grains, an edge at three and the middle at four. One grain makes a corner ready, and it has only two neighbours to watch.',
      },
      {
        heading: 'Who pounces first',
        text: 'When your ready cell touches a rival’s ready cell, whoever moves next can take both. Before you make a cell ready, look at what sits beside it.',
      },
      {
        heading: 'A fuse has two ends',
        text: 'A row of ready cells goes off all together, and it does not care who lit it. If a rival can topple into any one of them, the whole row is theirs to spend.',
      },
      {
        heading: 'The last word',
        text: 'When the turns run out, cells count and grains do not. Nobody can answer the last move, so know whose it is. If it is not yours, leave no long chain within reach.',
      },
    ],
  },
  {
    title: 'Sandpiles',
    pages: [
      {
        heading: 'One grain more',
        text: 'Drop sand on a heap, a grain at a time. Mostly nothing happens. Then a grain no different from the rest sends a whole side sliding. The heap had been getting ready all along.',
      },
      {
        heading: 'Sand on squared paper',
        text: 'In 1987 Per Bak, Chao Tang and Kurt Wiesenfeld studied a heap on a grid, where a square with four grains gives one to each neighbour. It brings itself to the brink, with slides of every size. They called this self-organised criticality.',
      },
      {
        heading: 'In any order',
        text: 'In that model you may topple the full squares in any order you please, and the sand always settles in the same way. That is why it is called the abelian sandpile.',
      },
      {
        heading: 'Over the edge',
        text: 'A sandpile comes to rest because grains fall off the table. Keep them all on it, and a crowded one can topple for ever. Our cats have offered to help with the pushing.',
      },
    ],
  },
  {
    title: 'Cats',
    pages: [
      {
        cat: 'mochi',
        heading: 'Mochi',
        text: 'Runs the counter, and wears a bell so that the cakes get fair warning. Remembers every order, and brings what you should have asked for.',
      },
      {
        cat: 'biscuit',
        heading: 'Biscuit',
        text: 'Lives by three rules, and the first is that whatever wobbles should be pushed. The yellow cushion is not reserved. It is simply never free.',
      },
      {
        cat: 'pudding',
        heading: 'Pudding',
        text: 'Has been looking for that cherry since Tuesday. Loses most games and enjoys them all.',
      },
      {
        cat: 'pickle',
        heading: 'Pickle',
        text: 'Says that the mask is only a marking, and that the spoons were missing already. Count your cells before you leave.',
      },
      {
        cat: 'mango',
        heading: 'Mango',
        text: 'Got the plaster in a disagreement with the coffee machine, and considers it a draw. Needs only one opening.',
      },
      {
        cat: 'nova',
        heading: 'Nova',
        text: 'Sleeps at the window to keep an ear on the stars. Knew that you would turn to this page.',
      },
      {
        cat: 'sensei',
        heading: 'Sensei',
        text: 'Once watched a board for a whole afternoon, put down one grain and went to bed. People still talk about the noise.',
      },
      {
        cat: 'comet',
        heading: 'Comet',
        text: 'Crosses the whole café in a second, once a night, for no known reason. Spends the other hours in the shop window, recovering.',
      },
    ],
  },
];
