import { newRecord, plainSetup } from '../../match/game-record';
import { type Match, openMatch } from '../../match/match';
import { person, type Player } from '../../match/player';
import { replay } from '../../rules/game';
import type { Cell } from '../../rules/grid';
import type { Seat } from '../../rules/position';
import { seatedAmong } from './attempt';
import { type DrawnBoard, rulesOfDrawn } from './level';
import type { Host } from './levels';

interface StepPlan extends DrawnBoard {
  readonly name: string;
  readonly seat: Seat;
  /** Everyone's. The player's own are pointed out on the board, and no other is taken. */
  readonly moves: string;
}

const PLAIN = 't0-edge-spill';
const HEX = 't0-edge-keep-hex';
const WRAPPED = 't0-edge-keep-wrap';

/** The lesson that opens each region. */
export const LESSONS = {
  pudding: [
    {
      name: 'corner',
      rules: PLAIN,
      seat: 0,
      moves: 'a1 b1 a1',
      board: `
        .  .  .  .
        .  .  .  1b
        .  .  .  .
        .  1a .  .`,
    },
    {
      name: 'danger',
      rules: PLAIN,
      seat: 0,
      moves: 'c1 d1',
      board: `
        .  .  .  1b
        .  .  .  .
        .  .  .  .
        .  1a .  .`,
    },
    {
      name: 'strike',
      rules: PLAIN,
      seat: 0,
      moves: 'a1',
      board: `
        1a 2b 1b .
        .  1b .  .
        .  .  .  1b
        .  1a .  .`,
    },
  ],
  biscuit: [
    {
      name: 'race',
      rules: PLAIN,
      seat: 0,
      moves: 'b2 c2 b2',
      board: `
        .  .  .  .
        .  2a 2b .
        .  .  .  .
        .  .  1b .`,
    },
    {
      name: 'fuse',
      rules: PLAIN,
      seat: 0,
      moves: 'c1 c4 a1',
      board: `
        1a 2a 1a 2a 1b .
        .  .  1b 2b .  .
        .  .  .  .  .  .
        .  .  1b .  .  .`,
    },
    {
      name: 'borrow',
      rules: PLAIN,
      seat: 0,
      moves: 'a1',
      board: `
        1a 2b 2b 2b 1b
        .  .  .  .  2b
        .  .  .  .  2b
        .  1b .  .  1b`,
    },
  ],
  pickle: [
    {
      name: 'lastMove',
      rules: 't2-edge-spill',
      seat: 1,
      moves: 'a1 b2',
      board: `
        1a 1b .  .
        .  3b .  .
        .  .  .  1a
        .  .  1a .`,
    },
    {
      name: 'bait',
      rules: PLAIN,
      seat: 0,
      moves: 'b1 a1 c1',
      board: `
        1b .  2a .
        .  3b .  .
        .  1b .  .
        .  .  .  1b`,
    },
    {
      name: 'hold',
      rules: 't0-edge-keep-hold',
      seat: 0,
      moves: 'a1',
      board: `
        1a 1b .  .
        .  .  .  .
        .  .  .  1b
        .  .  .  .`,
    },
  ],
  mango: [
    {
      name: 'six',
      rules: HEX,
      seat: 0,
      moves: 'c3',
      board: `
        x  .  .  .  x
         .  1b 1b .  x
        .  1b 5a 1b .
         .  1b 1b .  x
        x  .  1b .  x`,
    },
    {
      name: 'rim',
      rules: HEX,
      seat: 0,
      moves: 'b1 b2 b1',
      board: `
        x  1a .  .  x
         .  1b .  .  x
        .  .  .  .  .
         .  .  1b .  x
        x  .  .  .  x`,
    },
    {
      name: 'bridge',
      rules: 't0-edge-keep',
      seat: 0,
      moves: 'b3 b2 b3',
      board: `
        .  1b .  1b
        1b 2b 1b .
        x  .  x  x
        .  .  .  .
        1a .  .  .`,
    },
  ],
  nova: [
    {
      name: 'across',
      rules: WRAPPED,
      seat: 0,
      moves: 'a2',
      board: `
        .  .  .  .
        3a .  .  2b
        .  .  .  .
        .  .  1b .`,
    },
    {
      name: 'over',
      rules: WRAPPED,
      seat: 0,
      moves: 'b1',
      board: `
        .  3a .  .
        .  .  .  1b
        .  .  .  .
        1b 3b 2b .`,
    },
    {
      name: 'quarrel',
      rules: PLAIN,
      seat: 0,
      moves: 'a4 a1 c2 c1',
      board: `
        1b 1c 2a .
        1c .  .  .
        .  .  .  1c
        .  .  .  .`,
    },
  ],
} as const satisfies Record<Host, readonly StepPlan[]>;

export type LessonStep = (typeof LESSONS)[Host][number];

export interface Script {
  /** The other seats are remote, so that they move only when they are told to. */
  readonly start: Match;
  readonly moves: readonly Cell[];
}

export function scriptOf(step: LessonStep, host: Host, you: Player): Script {
  const others = step.board.includes('c') ? [person(host), person('comet')] : [person(host)];
  const players = seatedAmong(others, you, step.seat);
  const { rules, moves } = replay(rulesOfDrawn(step, players.length), step.moves.split(' '));
  const record = newRecord(plainSetup(rules, players), { id: step.name, time: 0 });
  return { start: openMatch({ ...record, ownSeat: step.seat }), moves };
}
