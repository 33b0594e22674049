export const MODES = {
  title: 'Choose a game',
  onePlayer: '1 Player',
  custom: 'Custom',
  byLink: 'Play by link',
  rules: 'Game',
  presets: {
    classic: '20 turns each, with big chains',
    quick: '10 turns each, a fight for ground',
    knockout: 'Play until one cat is left',
    chainReaction: 'Knockout on a big 6×9 board',
  },
  you: (name: string): string => `You are ${name}`,
  yourself: 'Your name and cat',
  yourName: 'Your name',
  done: 'Done',
  youLast: 'You move last',
  catLast: (cat: string): string => `${cat} moves last`,
  twoPlayers: '2 Players',
  twoPlayersDetail: 'Take turns with a friend on this screen',
};

export const HOW_TO_PLAY = {
  rules: [
    ['Drop a grain.', 'Take turns. Tap an empty cell, or one of your own.'],
    ['Fill a cell.', 'A corner is full at 2 grains, an edge at 3 and the middle at 4.'],
    [
      'Topple and steal.',
      'A full cell throws a grain to each neighbour and steals it. That can fill them too: a chain!',
    ],
    [
      'Look first.',
      'Press and hold a cell to see what it would steal. Slide off the board to cancel.',
    ],
    ['Win.', 'Take all your rival’s cells, or own the most after 20 turns each.'],
  ],
  before: 'Before',
  after: 'After',
  beforeDetail: 'Mochi’s middle cell holds 3 grains. Three of its neighbours are Biscuit’s.',
  afterDetail: 'A fourth grain toppled it. It is empty, and all four neighbours are Mochi’s.',
  caption: 'Mochi drops a fourth grain in the middle and steals three of Biscuit’s cells.',
};

export const INSTALL = {
  title: 'Add to Home Screen',
  steps: [
    ['Tap Share.', 'It is the square with an arrow, in Safari’s toolbar or under its ⋯ button.'],
    ['Choose Add to Home Screen.', 'You may have to scroll down the list.'],
    ['Tap Add.', 'Open it once while you are online. After that it plays offline.'],
  ],
  note: 'The installed app keeps its own saves, apart from Safari’s.',
};

export const LINK = {
  badTitle: 'This link does not work',
  harmless: 'Your saved games have not been touched.',
};
