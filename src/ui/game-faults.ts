import { shorten } from '../core/bad-input';
import { t } from '../locales/words';
import { type BoardFaultCode, type BoardFaultValues, MIN_CELLS } from '../rules/board-faults';
import type { FaultWording } from '../rules/faults';

/** Lest right-to-left text pull the sentence around it out of order. */
function fenced<Values extends { name: string }>(values: Values): Values {
  return { ...values, name: `\u2068${shorten(values.name)}\u2069` };
}

/** What is wrong with a board, in a sentence that suits an editor as well as a link. */
export function boardFaultText(code: BoardFaultCode, values: BoardFaultValues): string {
  const player = values.seat.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
  return t(`boardFault.${code}`, { ...values, player, least: MIN_CELLS });
}

function unplayable(code: BoardFaultCode): (values: BoardFaultValues) => string {
  return (values) => t('fault.unplayable', { cause: boardFaultText(code, values) });
}

/** Why game text or a link cannot be opened, and what to do about it. */
export const FAULTS: FaultWording = {
  empty: () => t('fault.empty'),
  noGame: () => t('fault.noGame'),
  otherLink: () => t('fault.otherLink'),
  linkWithoutRules: () => t('fault.linkWithoutRules'),
  tooLong: () => t('fault.tooLong'),
  brokenRules: () => t('fault.brokenRules'),
  boardSize: (values) => t('fault.boardSize', values),
  tooManyPlaces: (values) => t('fault.tooManyPlaces', values),
  oddWrap: () => t('fault.oddWrap'),
  mapSymbol: (values) => t('fault.mapSymbol', fenced(values)),
  mapLength: (values) => t('fault.mapLength', values),
  noCells: unplayable('noCells'),
  lonelyCell: unplayable('lonelyCell'),
  twoPieces: unplayable('twoPieces'),
  tooFewCells: unplayable('tooFewCells'),
  absentSeat: unplayable('absentSeat'),
  startsFull: unplayable('startsFull'),
  seatWithoutGrains: unplayable('seatWithoutGrains'),
  playerCount: (values) => t('fault.playerCount', values),
  turnLimit: (values) => t('fault.turnLimit', values),
  endless: () => t('fault.endless'),
  notACell: (values) => t('fault.notACell', fenced(values)),
  halfACell: (values) => t('fault.halfACell', fenced(values)),
  takenCell: (values) => t('fault.takenCell', values),
  hole: (values) => t('fault.hole', values),
  notOwnCell: (values) => t('fault.notOwnCell', values),
  afterTheEnd: ({ move }) => t('fault.afterTheEnd', { last: move - 1 }),
  longId: () => t('fault.longId'),
  longName: (values) => t('fault.longName', fenced(values)),
  unknownLevel: (values) => t('fault.unknownLevel', fenced(values)),
};
