import { BadInput, quote } from '../core/bad-input';
import { LEVELS } from '../core/levels';
import { type BoardFaultCode, type BoardFaultValues, MIN_CELLS } from './board-faults';

type NoValues = Record<never, never>;

/** `move` counts from 1, and `name` is what stood in its place. */
interface AtMove {
  move: number;
  name: string;
}

/** Everything that can be wrong with game text or a link: each code, with its values. */
export interface FaultValues extends Record<BoardFaultCode, BoardFaultValues & { rules: string }> {
  empty: NoValues;
  noGame: NoValues;
  otherLink: NoValues;
  linkWithoutRules: NoValues;
  tooLong: NoValues;
  brokenRules: { rules: string };
  boardSize: { rules: string; least: number; most: number };
  tooManyPlaces: { rules: string; places: number; most: number };
  oddWrap: { rules: string };
  mapSymbol: { rules: string; place: number; name: string };
  mapLength: { rules: string; symbols: number; places: number };
  playerCount: { rules: string; least: number; most: number };
  turnLimit: { rules: string; least: number; most: number };
  endless: { rules: string };
  notACell: AtMove & { lastCell: string };
  /** A column's letter without its row, as at the end of a link that was cut short. */
  halfACell: AtMove & { lastCell: string };
  takenCell: AtMove & { seat: string };
  hole: AtMove;
  notOwnCell: AtMove & { seat: string };
  afterTheEnd: AtMove;
  longId: { most: number };
  longName: { name: string; most: number };
  unknownLevel: { name: string };
}

export type FaultCode = keyof FaultValues;

/** A sentence for every code. */
export type FaultWording = { readonly [Code in FaultCode]: (values: FaultValues[Code]) => string };

const EXAMPLE = '5x5-p2-t20-edge-spill';

const noRuleSet = (): string => `no rule set found: a game starts with one, such as ${EXAMPLE}`;
const inRules = (rules: string): string => `rule set ${quote(rules)}`;
const inMove = ({ move, name }: AtMove): string =>
  `move ${move} (${/^[a-z]\d{1,3}$/.test(name) ? name : quote(name)})`;
const noCell: FaultWording['notACell'] = (at) =>
  `${inMove(at)}: that is not a cell of this board, which runs from a1 to ${at.lastCell}`;

/** What the command line prints. Outside programs read it, so it does not change. */
const ENGLISH: FaultWording = {
  empty: noRuleSet,
  noGame: noRuleSet,
  otherLink: noRuleSet,
  linkWithoutRules: noRuleSet,
  tooLong: () => 'game text over 64 KiB is refused',
  brokenRules: ({ rules }) => `${quote(rules)} is not a rule set such as ${EXAMPLE}`,
  boardSize: ({ rules, least, most }) =>
    `${inRules(rules)}: the board must be ${least} to ${most} cells each way`,
  tooManyPlaces: ({ rules, places, most }) =>
    `${inRules(rules)}: the board has ${places} places, and ${most} is the most`,
  oddWrap: ({ rules }) => `${inRules(rules)}: wrap with hex needs an even number of rows`,
  mapSymbol: ({ rules, place, name }) =>
    `${inRules(rules)}: symbol ${place} of the map, ${quote(name)}, is not o, x or grains such as 2b`,
  mapLength: ({ rules, symbols, places }) =>
    `${inRules(rules)}: the map has ${symbols} symbols for ${places} places`,
  noCells: ({ rules }) => `${inRules(rules)}: every place from a1 on is a hole`,
  lonelyCell: ({ rules, name }) => `${inRules(rules)}: ${name} has fewer than two neighbours`,
  twoPieces: ({ rules, name }) =>
    `${inRules(rules)}: ${name} is not connected to the rest of the board`,
  tooFewCells: ({ rules, name, count }) =>
    `${inRules(rules)}: the board of ${name} has ${count} cells, and needs ${MIN_CELLS}`,
  absentSeat: ({ rules, name, seat }) =>
    `${inRules(rules)}: ${name} belongs to seat ${seat}, which is not in the game`,
  startsFull: ({ rules, name }) => `${inRules(rules)}: ${name} starts full`,
  seatWithoutGrains: ({ rules, seat }) =>
    `${inRules(rules)}: the map gives no grains to seat ${seat}`,
  playerCount: ({ rules, least, most }) =>
    `${inRules(rules)}: there must be ${least} to ${most} players`,
  turnLimit: ({ rules, least, most }) =>
    `${inRules(rules)}: the turn limit must be 0, or ${least} to ${most}`,
  endless: ({ rules }) =>
    `${inRules(rules)}: flat needs a turn limit, since such a game need never end`,
  notACell: noCell,
  halfACell: noCell,
  takenCell: (at) => `${inMove(at)}: that cell belongs to seat ${at.seat}`,
  hole: (at) => `${inMove(at)}: that place is a hole`,
  notOwnCell: (at) => `${inMove(at)}: seat ${at.seat} may play only its own cells`,
  afterTheEnd: (at) => `${inMove(at)}: the game is already over`,
  longId: ({ most }) => `the link's id is longer than ${most} characters`,
  longName: ({ name, most }) => `the name ${quote(name)} is longer than ${most} characters`,
  unknownLevel: ({ name }) => `level ${quote(name)} is none of ${LEVELS.join(', ')}`,
};

/** The BadInput that the readers of game text and links throw. */
export class BadGame<Code extends FaultCode = FaultCode> extends BadInput {
  constructor(
    readonly code: Code,
    readonly values: FaultValues[Code],
  ) {
    super(ENGLISH[code](values));
  }

  wordedBy(wording: FaultWording): string {
    return wording[this.code](this.values);
  }
}
