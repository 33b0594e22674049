import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../src/core/random';
import {
  mayOfferDraw,
  seatToResign,
  withDrawOffer,
  withResignation,
} from '../../src/match/endings';
import { openMatch, withMove, withRecord } from '../../src/match/match';
import { inSeatOf, withLink } from '../../src/match/merge-link';
import { kindToMove } from '../../src/match/seats';
import { rematch, seriesScore } from '../../src/match/series';
import { linkTo } from '../../src/match/to-link';
import { withRedo, withUndo } from '../../src/match/undo';
import { levelBeaten } from '../../src/profile/badges';
import { linkStateOf } from '../../src/profile/link-state';
import { listOf, saveMatch } from '../../src/profile/saved-game';
import { statisticsOf } from '../../src/profile/statistics';
import { makePosition } from '../../src/rules/notation';
import { isOver, legalMoves } from '../../src/rules/position';
import { matchOf, QUICK, STAMP } from '../games';

const THREE = '5x5-p3-t0-edge-keep';
const link = (moves, query = '&reply=1', rules = QUICK) =>
  matchOf(`#/g/${rules}/${moves}?id=g${query}`);
const sent = (match) => matchOf(linkTo(match.record, 'reply'));
const stateOf = (match) => linkStateOf(saveMatch(match, 0));
/** Seat b, with d3 played and not yet sent. */
const replied = () => withMove(link('c3'), 13);

describe('a seat', () => {
  test.each(['', '&reply=1', '&reply=1，text', '&reply=0'])('outlasts a link with %j', (query) => {
    for (const moves of ['', 'c3', 'c3d3', 'c3d3a1', 'c3d3a1e5'])
      expect(withLink(replied(), link(moves, query)).record.ownSeat).toBe(1);
  });

  test('among three, is not traded for the seat to move', () => {
    const played = withMove(link('a1e1a5', '&reply=1', THREE), 12);
    const later = withLink(played, link('a1e1a5c3e5', '&reply=1', THREE));
    expect([later.record.ownSeat, kindToMove(later)]).toEqual([0, 'remote']);
  });

  test('is taken by a device that has only watched, but not from an older link', () => {
    expect(withLink(link('c3', ''), link('c3')).record.ownSeat).toBe(1);
    expect(withLink(link('c3d3', ''), link('c3')).record.ownSeat).toBe(null);
  });

  test('among three, goes to the one who has yet to move when a link offers a draw', () => {
    expect(link('a1e5', '&offer=a&reply=1', THREE).record.ownSeat).toBe(2);
    expect(link('a1e5c3', '&offer=a&reply=1', THREE).record.ownSeat).toBe(1);
  });

  test('is the only one that redo moves for', () => {
    const undone = withUndo(withUndo(withRecord(link('c3d3a1e5', ''), { sentMoves: 0 })));
    expect(withRedo(withRecord(undone, { ownSeat: 0 })).record.moves).toHaveLength(3);
  });

  test('goes with a game that diverges', () => {
    const changed = link('b2d3');
    expect(withLink(replied(), changed)).toBe(null);
    expect(inSeatOf(replied().record, changed).ownSeat).toBe(1);
  });
});

test('a move is "not sent" until a link shows that it has gone, and is then final', () => {
  expect(stateOf(link('c3'))).toBe('yourMove');
  expect(stateOf(replied())).toBe('notSent');
  expect(stateOf(withLink(replied(), link('c3')))).toBe('notSent');
  expect(withUndo(replied()).record).toMatchObject({ moves: [12], unsent: false });
  const gone = withLink(replied(), sent(replied()));
  expect([stateOf(gone), withUndo(gone)]).toEqual(['waiting', null]);
});

test('a last move that is not sent keeps its game in progress', () => {
  const won = withMove(link('a1b1'), 0);
  expect([isOver(won.position), stateOf(won), listOf(saveMatch(won, 0))]).toEqual([
    true,
    'notSent',
    'playing',
  ]);
  expect(listOf(saveMatch(withRecord(won, { unsent: false }), 0))).toBe('finished');
});

test('a game by link is in progress before its first move', () => {
  expect(listOf(saveMatch(link(''), 0))).toBe('playing');
});

test('a rematch’s link carries the series', () => {
  const invitation = openMatch(rematch(withMove(link('a1b1'), 0), STAMP));
  expect(stateOf(invitation)).toBe('notSent');
  const accepted = sent(invitation);
  expect([accepted.record.ownSeat, seriesScore(accepted).wins]).toEqual([0, [0, 1]]);
});

test('hints wait for the end of a game by link, and a set-up’s choices travel', () => {
  expect(link('c3').record).toMatchObject({ allowsHints: false, allowsUndo: true });
  expect(link('c3', '').record.allowsHints).toBe(true);
  const strict = withRecord(replied(), { allowsHints: true, allowsUndo: false });
  expect(sent(strict).record).toMatchObject({ allowsHints: true, allowsUndo: false });
  expect(withUndo(strict)).toBe(null);
  expect(withLink(replied(), link('c3d3a1', '&hints=1&reply=1')).record.allowsHints).toBe(false);
  expect(matchOf(linkTo(replied().record, 'game')).record.allowsHints).toBe(false);
});

describe('endings', () => {
  test('a resignation reaches the friend, even one who has moved since', () => {
    const resigned = withResignation(link('c3d3'), 0);
    for (const friend of [replied(), withMove(withLink(replied(), link('c3d3a1')), 24)])
      expect(withLink(friend, sent(resigned)).position.status).toEqual({
        kind: 'won',
        seat: 1,
        by: 'resignation',
      });
    expect(withUndo(resigned)).toBe(null);
  });

  test('no link resigns or agrees for this device’s seat', () => {
    for (const query of ['&resigned=b', '&offer=ab'])
      expect(isOver(withLink(replied(), link('c3d3', query)).position)).toBe(false);
  });

  test('among three the computer takes the seat, wins nothing, and gives it back', () => {
    const match = matchOf(`${THREE} a1 e5 c3`);
    const next = withResignation(match, seatToResign(match));
    expect([kindToMove(next), isOver(next.position)]).toEqual(['computer', false]);
    expect(rematch(next, STAMP).players.map(({ level }) => level)).toEqual([null, null, null]);
    const won = { ...next, position: { ...next.position, status: { kind: 'won', seat: 0 } } };
    expect(seriesScore(won).wins).toEqual([0, 0, 0]);
  });

  test('an offer that has been sent outlasts an undo', () => {
    const offered = withDrawOffer(link('c3'));
    const accepted = sent(withDrawOffer(sent(offered)));
    expect(withLink(withUndo(withMove(offered, 0)), accepted).position.status.kind).toBe('draw');
  });

  test('a draw needs both sides, and a move declines it', () => {
    const offered = withDrawOffer(replied());
    const friend = sent(offered);
    expect([friend.record.ownSeat, isOver(friend.position), mayOfferDraw(offered)]).toEqual([
      0,
      false,
      false,
    ]);
    const agreed = withLink(offered, sent(withDrawOffer(friend)));
    expect(agreed.position.status).toEqual({ kind: 'draw', seats: [0, 1], by: 'agreement' });
    expect(withLink(offered, sent(withMove(friend, 0))).record.drawOffers).toEqual([]);
    expect(mayOfferDraw(matchOf(`#/g/${QUICK}/c3d3?levels=,hard`))).toBe(false);
  });
});

describe('honours', () => {
  const against = (moves) => link(moves, '&levels=,master');
  const win = (match, ...cells) => levelBeaten(cells.reduce(withMove, match));

  test('go to a game played from its start', () => {
    expect(win(against(''), 0, 1, 0)).toBe('master');
  });

  test('do not go to a position that was set up, nor a badge to a game too short to lose', () => {
    const setUp = withMove(link('', '&levels=,master', '3x3-p2-t0-edge-spill-map1a1booooooo'), 0);
    expect([isOver(setUp.position), levelBeaten(setUp)]).toEqual([true, null]);
    expect(statisticsOf([saveMatch(setUp, 0)]).finished).toBe(0);
    expect(win(link('', '&levels=,master', '5x5-p2-t3-edge-spill'), 0, 24, 12)).toBe(null);
  });

  test('do not go to one that a link began, or went on with', () => {
    expect(win(against('a1b1'), 0)).toBe(null);
    expect(win(withLink(withMove(against(''), 0), against('a1b1')), 0)).toBe(null);
    expect(levelBeaten(withLink(against(''), link('', '&resigned=b')))).toBe(null);
  });
});

test('however links are repeated and delayed, each phone keeps its seat and all end alike', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(2, 3, 4), (seed, count) => {
      const random = createRandom(seed);
      const start = link('', '&reply=1', `3x3-p${count}-t24-edge-spill`);
      const phones = Array.from({ length: count }, (_, ownSeat) => withRecord(start, { ownSeat }));
      const links = [start];
      while (!phones.every(({ position }) => isOver(position))) {
        const seat = Math.floor(random() * count);
        let match = withLink(phones[seat], random() < 0.5 ? links.at(-1) : pick(random, links));
        if (kindToMove(match) === 'local') {
          match = withMove(match, pick(random, legalMoves(match.position)));
          links.push(matchOf(linkTo(match.record, pick(random, ['reply', 'game']))));
        }
        phones[seat] = match;
      }
      expect(phones.map(({ record }) => record.ownSeat)).toEqual([...phones.keys()]);
      expect(phones.every(({ record }) => record.playedHere)).toBe(true);
      expect(new Set(phones.map(({ position }) => makePosition(position))).size).toBe(1);
    }),
    { numRuns: 30, seed: 1 },
  );
});
