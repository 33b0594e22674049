import { shorten } from '../../core/bad-input';
import type { FaultWording } from '../../rules/faults';

const ASK_AGAIN = 'Ask your friend to send it again.';
const COPY_ALL = 'Copy the whole of it, or ask your friend to send it again.';
const CHECK_MOVES = 'Check the moves, or ask your friend to send the game again.';

/** Fenced off, lest right-to-left text pull the sentence around it out of order. */
const quoted = (text: string): string => `“\u2068${shorten(text)}\u2069”`;

/** Why game text or a link cannot be opened, and what to do about it. */
export const FAULTS: FaultWording = {
  empty: () => 'The box is empty. Copy a game’s link and paste it here.',
  noGame: () => 'There is no game in this text. Copy the game’s link and paste it here.',
  otherLink: () =>
    'That link does not lead to a game. If it should, it has lost its end: copy the whole of it, or ask your friend to send it again.',
  linkWithoutRules: () => `The link has no game in it. It may have been cut short. ${COPY_ALL}`,
  tooLong: () => 'That is far too much text to be one game. Paste just the game or its link.',
  brokenRules: () =>
    `The part that says which board to play on was cut short or changed. ${COPY_ALL}`,
  boardSize: ({ least, most }) =>
    `This game’s board is too big or too small: boards have ${least} to ${most} cells each way. ${ASK_AGAIN}`,
  playerCount: ({ least, most }) =>
    `This game has too many or too few players: ${least} to ${most} can play. ${ASK_AGAIN}`,
  turnLimit: ({ least, most }) =>
    `This game is too long or too short: it can be set to last ${least} to ${most} moves in all. ${ASK_AGAIN}`,
  endless: () =>
    'This game might never end, because its grains fall off the board and its turns never run out. Ask your friend for a game with a turn limit.',
  notACell: ({ move, name, lastCell }) =>
    `Move ${move} is ${quoted(name)}, but this board’s cells run from a1 to ${lastCell}. ${CHECK_MOVES}`,
  halfACell: ({ move, name }) =>
    `Move ${move} is only ${quoted(name)}, with no row number, so the game may have been cut short. ${COPY_ALL}`,
  takenCell: ({ move, name }) =>
    `Move ${move} is on ${name}, which another player already holds. ${CHECK_MOVES}`,
  afterTheEnd: ({ move }) =>
    `The game ends at move ${move - 1}, but more moves follow. Remove them, or ask your friend to send the game again.`,
  longId: () =>
    'The end of the link is too long, so other text may have stuck to it. Copy the link by itself and try again.',
  longName: ({ name, most }) =>
    `The name ${quoted(name)} is over ${most} characters long. Ask your friend to shorten it and send the game again.`,
  unknownLevel: ({ name }) =>
    `There is no computer level called ${quoted(name)}. The link may have been cut short. ${COPY_ALL}`,
};

export const OPENING = {
  shared: 'This was shared with Critical Mass, but it could not be opened as a game.',
  trouble: 'Something went wrong in the app, so the game was not opened. Reload and try again.',
};
