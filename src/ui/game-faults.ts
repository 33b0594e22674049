import { shorten } from '../core/bad-input';
import { t } from '../locales/words';
import type { FaultWording } from '../rules/faults';

/** Lest right-to-left text pull the sentence around it out of order. */
function fenced<Values extends { name: string }>(values: Values): Values {
  return { ...values, name: `\u2068${shorten(values.name)}\u2069` };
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
  playerCount: (values) => t('fault.playerCount', values),
  turnLimit: (values) => t('fault.turnLimit', values),
  endless: () => t('fault.endless'),
  notACell: (values) => t('fault.notACell', fenced(values)),
  halfACell: (values) => t('fault.halfACell', fenced(values)),
  takenCell: (values) => t('fault.takenCell', values),
  afterTheEnd: ({ move }) => t('fault.afterTheEnd', { last: move - 1 }),
  longId: () => t('fault.longId'),
  longName: (values) => t('fault.longName', fenced(values)),
  unknownLevel: (values) => t('fault.unknownLevel', fenced(values)),
};
