import { expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { loadWords } from '../../src/locales/words';
import { faultOf, importGame } from '../../src/ui/import-game';
import { FAULTS } from '../../src/ui/game-faults';
import { matchOf, STAMP } from '../games';

await loadWords('screens');

const RULES = '5x5-p2-t20-edge-spill';
const LINK = `https://cats.example/#/g/${RULES}/`;
const NO_RULES = `no rule set found: a game starts with one, such as ${RULES}`;
const NO_CELL = 'that is not a cell of this board, which runs from a1 to e5';

const SMALL = '3x3-p2-t0-edge-keep-map';
const onBoard = (rules, cause, words) => [rules, `rule set "${rules}": ${cause}`, words];

/** By code: some text, what the command line prints for it, and part of what a player reads. */
const CASES = {
  empty: [' \n', NO_RULES, 'The box is empty'],
  noGame: ['see you at five', NO_RULES, 'no game in this text'],
  otherLink: ['look https://cats.example/video', NO_RULES, 'does not lead to a game'],
  linkWithoutRules: ['https://cats.example/#/g/5x', NO_RULES, 'cut short'],
  tooLong: [RULES.padEnd(70_000), 'game text over 64 KiB is refused', 'too much text'],
  brokenRules: ['#/g/5x5-p2-t2', `"5x5-p2-t2" is not a rule set such as ${RULES}`, 'cut short'],
  boardSize: [
    '2x5-p2-t0-edge-keep',
    'rule set "2x5-p2-t0-edge-keep": the board must be 3 to 25 cells each way',
    '3 to 25 cells',
  ],
  tooManyPlaces: onBoard(
    '21x20-p2-t0-edge-keep',
    'the board has 420 places, and 400 is the most',
    '420 places',
  ),
  oddWrap: onBoard(
    '4x5-p2-t0-edge-keep-hex-wrap',
    'wrap with hex needs an even number of rows',
    'even number of rows',
  ),
  mapSymbol: onBoard(
    `${SMALL}ooq`,
    'symbol 3 of the map, "q", is not o, x or grains such as 2b',
    '“q” at place 3',
  ),
  mapLength: onBoard(`${SMALL}oox`, 'the map has 3 symbols for 9 places', 'has 3 places'),
  noCells: onBoard(`${SMALL}xxxxxxxxx`, 'every place from a1 on is a hole', 'has no cells'),
  lonelyCell: onBoard(
    `${SMALL}oxooooooo`,
    'a1 has fewer than two neighbours',
    'a1 needs at least two',
  ),
  twoPieces: onBoard(
    '5x3-p2-t0-edge-keep-mapooxooooxooooxoo',
    'd1 is not connected to the rest of the board',
    'd1 is cut off',
  ),
  tooFewCells: onBoard(
    `${SMALL}ooooxoooo`,
    'the board of a1 has 8 cells, and needs 9',
    'has 8 cells',
  ),
  absentSeat: onBoard(
    `${SMALL}1a1b1coooooo`,
    'c1 belongs to seat c, which is not in the game',
    'c1 belongs to player 3',
  ),
  startsFull: onBoard(`${SMALL}2a1booooooo`, 'a1 starts full', 'topples at 2 grains'),
  seatWithoutGrains: onBoard(
    `${SMALL}1aoooooooo`,
    'the map gives no grains to seat b',
    'Player 2 has no grains',
  ),
  hole: [
    '4x4-p2-t0-edge-keep-mapoooooxxooxxooooo b2',
    'move 1 (b2): that place is a hole',
    'is a hole',
  ],
  notOwnCell: [
    `${RULES}-own a1 e5 c3`,
    'move 3 (c3): seat a may play only its own cells',
    'only their own cells',
  ],
  playerCount: [
    '5x5-p9-t0-edge-keep',
    'rule set "5x5-p9-t0-edge-keep": there must be 2 to 8 players',
    '2 to 8 can play',
  ],
  turnLimit: [
    '5x5-p4-t3-edge-keep',
    'rule set "5x5-p4-t3-edge-keep": the turn limit must be 0, or 4 to 999',
    '4 to 999 moves',
  ],
  endless: [
    '5x5-p2-t0-flat-keep',
    'rule set "5x5-p2-t0-flat-keep": flat needs a turn limit, since such a game need never end',
    'might never end',
  ],
  notACell: [`${LINK}a1f9`, `move 2 (f9): ${NO_CELL}`, 'Move 2 is “f9”, but'],
  halfACell: [`${LINK}a1b`, `move 2 ("b"): ${NO_CELL}`, 'Move 2 is only “b”'],
  takenCell: [`${LINK}a1c3c3`, 'move 3 (c3): that cell belongs to seat b', 'Move 3 is on c3'],
  afterTheEnd: [`${LINK}a1b1a1c3`, 'move 4 (c3): the game is already over', 'ends at move 3'],
  longId: [`${LINK}?id=${'k'.repeat(65)}`, "the link's id is longer than 64 characters", 'long'],
  longName: [
    `${LINK}?names=${'x'.repeat(41)}`,
    `the name "${'x'.repeat(40)}…" is longer than 40 characters`,
    'over 40 characters',
  ],
  unknownLevel: [
    `${LINK}?levels=,mas`,
    'level "mas" is none of easy, medium, tricky, hard, expert, master',
    'no computer level called “mas”',
  ],
};

function errorFrom(text) {
  try {
    return matchOf(text);
  } catch (error) {
    return error;
  }
}

test.each(Object.keys(FAULTS))('%s is worded for the command and for a player', (code) => {
  const [text, message, words] = CASES[code];
  const error = errorFrom(text);
  expect(error).toBeInstanceOf(BadInput);
  expect(error).toMatchObject({ name: 'BadInput', code, message });
  const sentence = faultOf(error).replace(/\p{Cf}/gu, '');
  expect(sentence).toContain(words);
  expect(sentence).not.toMatch(/rule set|seat|KiB/);
});

test.each([new BadInput('the saved game is damaged'), new DOMException('', 'UnknownError')])(
  '%s is no fault of the link',
  (error) => expect(faultOf(error)).toBeNull(),
);

test('a link opens when the stored games cannot be read', async () => {
  const added = [];
  const library = {
    load: () => Promise.reject(new DOMException('', 'UnknownError')),
    add: async ({ record }) => added.push(record.moves) && record.id,
  };
  const route = await importGame({ library, newStamp: () => STAMP }, `${LINK}a1b1`);
  expect([route, added]).toEqual([`#/play/${STAMP.id}`, [[0, 1]]]);
});
