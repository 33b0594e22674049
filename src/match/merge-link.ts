import type { SharedGame } from '../rules/game-text';
import type { Cell } from '../rules/grid';
import { isOver, seatToMove } from '../rules/position';
import { makeRuleSet } from '../rules/rule-set';
import { endedByPlayers, hasStandIn, withDrawOffer, withResignation } from './endings';
import { withSeat } from './from-link';
import { type GameRecord, sharedId } from './game-record';
import { type Match, withMove, withRecord } from './match';
import { kindOfSeat } from './seats';

/**
 * What a link adds to the stored game of its id: other seats' moves and decisions. It changes no
 * move, no seat that this device has, and nothing that was set up. Null if the two have diverged.
 */
export function withLink(stored: Match, link: Match): Match | null {
  const [ours, theirs] = [stored.record, link.record];
  // In a game by link, what was once taken back here has no say in what the friend plays.
  const line = ours.ownSeat === null ? [...ours.moves, ...ours.undone] : ours.moves;
  if (makeRuleSet(ours.rules) !== makeRuleSet(theirs.rules) || !agree(line, theirs.moves)) {
    return null;
  }
  if (endedByPlayers(stored)) return withReceipt(stored, theirs);

  const isCurrent = theirs.moves.length >= line.length;
  const seated = isCurrent ? withSeatOffered(stored, theirs) : stored;
  const added = isCurrent ? theirs.moves.slice(ours.moves.length) : [];
  const moved = added.reduce(withMoveFromAfar, seated);
  return withReceipt(withDecisions(moved, link, isCurrent), theirs);
}

/** The game in a link as it is kept if it diverges: with the seat that this device has in `known`. */
export function inSeatOf(known: GameRecord, link: Match): GameRecord {
  if (known.ownSeat === null || known.players.length !== link.record.players.length) {
    return link.record;
  }
  const { allowsUndo, allowsHints, rotation } = known;
  const hasSeries = link.record.draws > 0 || link.record.players.some(({ wins }) => wins > 0);
  const series = hasSeries ? link.record : known;
  const players = link.record.players.map((player, seat) => ({
    ...player,
    wins: series.players[seat].wins,
  }));
  const record = withSeat(link, known.ownSeat);
  return { ...record, players, draws: series.draws, rotation, allowsUndo, allowsHints };
}

/** Whether a link has the start of a game by link, and breaks off before the end of its id. */
export function isCutFrom({ rules, moves, details }: SharedGame, known: GameRecord): boolean {
  const id = sharedId(known);
  const lacksId = id !== details.id && id.startsWith(details.id);
  // A link to a position has no id either, but it has its cats and nothing new.
  const isPosition = details.cats.length > 0 && moves.length <= known.moves.length;
  const sameStart = Math.min(moves.length, known.moves.length) > 0 && agree(moves, known.moves);
  return lacksId && !isPosition && sameStart && makeRuleSet(rules) === makeRuleSet(known.rules);
}

function agree(one: readonly Cell[], other: readonly Cell[]): boolean {
  return one.every((cell, turn) => turn >= other.length || other[turn] === cell);
}

/** A device with no seat takes the link's, unless the link only repeats a game played on it. */
function withSeatOffered(match: Match, theirs: GameRecord): Match {
  const { ownSeat, playedHere, moves } = match.record;
  const isEcho = playedHere && moves.length > 0 && moves.length === theirs.moves.length;
  if (ownSeat !== null || theirs.ownSeat === null || isEcho) return match;
  const { allowsUndo, allowsHints } = theirs;
  return withRecord(match, { ...withSeat(match, theirs.ownSeat), allowsUndo, allowsHints });
}

function withMoveFromAfar(match: Match, cell: Cell): Match {
  const { record, position } = match;
  const playedHere = record.playedHere && kindOfSeat(record, seatToMove(position)) === 'remote';
  return withRecord(withMove(match, cell), { playedHere });
}

/** Nobody else can resign or agree for this device's seat, or for the computer. */
function withDecisions(start: Match, link: Match, isCurrent: boolean): Match {
  const { ownSeat, playedHere, players } = start.record;
  const isTheirs = (seat: number): boolean =>
    ownSeat === null
      ? !playedHere && !players[seat].level
      : kindOfSeat(start.record, seat) === 'remote';
  let match = start;
  for (const seat of link.record.resigned.filter(isTheirs)) {
    const standIn = link.record.players[seat].level !== null || hasStandIn(match);
    if (!isOver(match.position)) match = withResignation(match, seat, standIn);
  }
  const offers = link.record.drawOffers.filter(isTheirs);
  const stillStand = isCurrent || endedByPlayers(link);
  return offers.length > 0 && stillStand && !isOver(match.position)
    ? withDrawOffer(match, offers)
    : match;
}

/** Whatever is in a link has left this device. */
function withReceipt(match: Match, theirs: GameRecord): Match {
  const { moves, ownSeat, resigned, drawOffers, sentMoves, unsent } = match.record;
  if (ownSeat === null) return match;
  const lacksOurs = (ours: readonly number[], told: readonly number[]): boolean =>
    ours.includes(ownSeat) && !told.includes(ownSeat);
  const lacksSomething =
    theirs.moves.length < moves.length ||
    lacksOurs(resigned, theirs.resigned) ||
    lacksOurs(drawOffers, theirs.drawOffers);
  return withRecord(match, {
    sentMoves: Math.max(sentMoves, Math.min(moves.length, theirs.moves.length)),
    unsent: unsent && lacksSomething,
  });
}
