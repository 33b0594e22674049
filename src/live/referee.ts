import type { Random } from '../core/random';
import { MatchController } from '../match/controller';
import { mayOfferDraw, withDrawOffer, withResignation } from '../match/endings';
import { type Match, openMatch, withMove, withRecord } from '../match/match';
import type { Presenter } from '../match/presenter';
import { kindToMove } from '../match/seats';
import type { Cell } from '../rules/grid';
import { parseCell } from '../rules/notation';
import { isOver, type Seat, seatToMove } from '../rules/position';
import { seatsLeft } from '../rules/turn-order';
import type { Command, CommandOf } from './requests';
import {
  type Room,
  type Ruling,
  seatOf,
  type Situation,
  withBoard,
  withDecision,
  withHolder,
  withOpen,
} from './room';
import { askForRematch, computer, join, offerPass, remove, start } from './seating';

const UNSEEN: Presenter = {
  play: (_move, _pace, onShown) => onShown(),
  rest: () => {},
  conclude: () => {},
  interrupt: () => {},
};

/** The controller that a seat's own phone runs, with nothing to show and no computer to ask. */
function controllerOf(match: Match, ownSeat: Seat, random: Random = () => 0): MatchController {
  const opponent = { think: () => () => {} };
  return new MatchController(withRecord(match, { ownSeat }), {
    opponent,
    presenter: UNSEEN,
    selectedCell: () => null,
    random,
  });
}

/** Rules on what the holder of `key` asks. A pass in a command must have been hashed already. */
export function rule(situation: Situation, key: string, command: Command): Ruling {
  if (command.type === 'join') return join(situation, key, command);
  const { room, match, now } = situation;
  const seat = seatOf(room, key);
  if (seat === null) return 'notAllowed';
  if (command.type === 'remove') return remove(situation, seat, command);
  if (command.type === 'computer') return computer(situation, seat, command);
  if (command.type === 'start') return start(situation, seat);
  if (command.type === 'rematch') return askForRematch(situation, seat, command);
  if (command.type === 'pass') return offerPass(situation, seat, command.pass);

  if (!match) return 'notAllowed';
  if (command.type === 'move') return move(room, match, seat, command, now);
  if (command.type === 'resign') return resign(room, match, seat, command);
  if (command.step !== room.open.step || isOver(match.position)) return 'late';
  if (!peopleLeft(match).includes(seat)) return 'notAllowed';
  if (command.type === 'draw') return draw(room, match, seat, command.yes);
  return takeback(room, match, seat, command, now);
}

function peopleLeft({ record, position }: Match): Seat[] {
  return seatsLeft(position).filter((seat) => !record.players[seat].level);
}

function move(
  room: Room,
  match: Match,
  seat: Seat,
  { step, cell: name }: CommandOf<'move'>,
  now: number,
): Ruling {
  const { keys = [], receipt, pass } = room.holders[seat] ?? {};
  if (receipt?.step === step && receipt.cell === name) return room;
  if (step !== room.open.step) return 'late';
  const controller = controllerOf(match, seat);
  if (!controller.acceptsMoves) return 'notYourTurn';
  const cell = parseCell(match.record.rules, name);
  if (cell === null || !controller.play(cell)) return 'illegalMove';
  const moved = withBoard(room, controller.match.get(), now);
  return withHolder(moved, seat, { keys, pass, receipt: { step, cell: name } });
}

function resign(room: Room, match: Match, seat: Seat, { game }: CommandOf<'resign'>): Ruling {
  if (game !== room.open.game.number) return 'late';
  if (match.record.resigned.includes(seat)) return room;
  if (isOver(match.position) || !peopleLeft(match).includes(seat)) return 'notAllowed';
  return withDecision(room, withResignation(match, seat));
}

function draw(room: Room, match: Match, seat: Seat, yes: boolean): Ruling {
  const { drawOffers } = match.record;
  if (!yes)
    return drawOffers.length > 0 ? withDecision(room, withRecord(match, { drawOffers: [] })) : room;
  if (drawOffers.includes(seat)) return room;
  const mayOffer = mayOfferDraw(withRecord(match, { ownSeat: seat }));
  return mayOffer ? withDecision(room, withDrawOffer(match, [seat])) : 'notAllowed';
}

/** Goes back to before the asker's last move, once every other person who is still in agrees. */
function takeback(
  room: Room,
  match: Match,
  seat: Seat,
  command: CommandOf<'takeback' | 'answer'>,
  now: number,
): Ruling {
  const before = room.open.takeback;
  if (command.type === 'answer' && before.length === 0) return 'late';
  if (command.type === 'answer' && !command.yes) return withOpen(room, { takeback: [] });
  if (before.includes(seat)) return room;
  if (command.type === 'takeback' && before.length > 0) return 'late';

  const agreed = [...before, seat];
  const turn = match.movers.lastIndexOf(agreed[0]);
  if (turn < 0) return 'notAllowed';
  if (peopleLeft(match).some((it) => !agreed.includes(it)))
    return withOpen(room, { takeback: agreed });
  const { record } = match;
  return withBoard(
    room,
    openMatch({ ...record, moves: record.moves.slice(0, turn), drawOffers: [] }),
    now,
  );
}

/** The computer's answer to the position of `step`, unless the game has gone on without it. */
export function computerMove({ room, match, now }: Situation, step: number, cell: Cell): Room {
  const isDue =
    match && step === room.open.step && match.record.players[seatToMove(match.position)]?.level;
  return isDue ? withBoard(room, withMove(match, cell), now) : room;
}

/** Once a person's time is up, the clock moves for them as it does on one phone. */
export function clockMove({ room, match, now }: Situation, random: Random): Room {
  if (!match || room.deadline === null || now < room.deadline) return room;
  const timed = withRecord(match, { clock: room.open.clock });
  const controller = controllerOf(timed, seatToMove(match.position), random);
  if (kindToMove(controller.match.get()) !== 'local') return room;
  controller.runClock(room.open.clock);
  return withOpen(withBoard(room, controller.match.get(), now), { timedOut: true });
}
