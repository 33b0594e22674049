import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random';
import { MatchController } from '../../src/match/controller';
import { withRecord } from '../../src/match/match';
import { turnCountOf } from '../../src/match/turn-count';
import { loadMatch, saveMatch } from '../../src/profile/saved-game';
import { QUICK, matchOf } from '../games';

/** A controller with no stage: each move stays on show until `endShowing`. */
function control(match, selected = null) {
  const showing = [];
  const concluded = [];
  const controller = new MatchController(match, {
    opponent: { think: () => () => {} },
    presenter: {
      play: (move, _pace, onShown) => showing.push({ move, onShown }),
      rest() {},
      conclude: (ended) => concluded.push(ended),
      interrupt: () => showing.splice(0),
    },
    selectedCell: () => selected,
    random: createRandom(1),
  });
  return {
    controller,
    concluded,
    onShow: () => showing.map(({ move }) => move.cell),
    endShowing: () => showing.shift().onShown(),
    moves: () => controller.match.get().record.moves,
    settledMoves: () => controller.view.get().settled.record.moves,
  };
}

const byLink = (text) => withRecord(matchOf(text), { ownSeat: 0 });
const timed = (text) => withRecord(matchOf(text), { clock: 10 });

test('moves that arrive in mid-chain count at once, and are shown in order', () => {
  const { controller, onShow, endShowing, moves, settledMoves } = control(
    byLink('5x5-p3-t0-edge-keep'),
  );
  controller.play(0);
  expect([controller.receive(1, 4), controller.receive(2, 20)]).toEqual([true, true]);
  expect([moves(), settledMoves(), onShow()]).toEqual([[0, 4, 20], [], [0]]);
  endShowing();
  expect([settledMoves(), onShow(), controller.play(12)]).toEqual([[0], [4], false]);
  endShowing();
  endShowing();
  expect([settledMoves(), controller.view.get().busy]).toEqual([[0, 4, 20], false]);
});

test('a seat takes only its own kind of move, once and in turn', () => {
  const { controller, endShowing, moves } = control(byLink(QUICK));
  expect(controller.receive(0, 1)).toBe(false);
  controller.play(0);
  endShowing();
  const tries = [
    controller.play(1),
    controller.receive(0, 1),
    controller.receive(3, 1),
    controller.receive(1, 0),
    controller.receive(1, 99),
    controller.receive(1, 4),
    controller.receive(1, 4),
  ];
  expect(tries).toEqual([false, false, false, false, false, true, false]);
  expect(moves()).toEqual([0, 4]);
});

test('a result is announced once, and not when its move is shown again', () => {
  const { controller, endShowing, concluded } = control(matchOf(`${QUICK} a1 b1`));
  controller.play(0);
  expect(concluded).toHaveLength(0);
  endShowing();
  controller.showAgain(controller.match.get().lastMove, 'slow');
  endShowing();
  expect(concluded).toHaveLength(1);
});

test('the clock plays the selected cell, and says that it ran out until somebody moves', () => {
  const { controller, moves, endShowing } = control(timed(QUICK), 7);
  controller.runClock(9.9);
  expect([moves(), controller.view.get().secondsLeft]).toEqual([[], 1]);
  controller.runClock(10);
  endShowing();
  expect(controller.view.get()).toMatchObject({ timedOut: { seat: 0, cell: 7 }, secondsLeft: 10 });
  controller.play(0);
  expect(controller.view.get().timedOut).toBe(null);
});

test('the clock rests until the last of several pauses ends', () => {
  const { controller } = control(timed(QUICK));
  controller.runClock(3);
  const [first, second] = [controller.pause(), controller.pause()];
  first();
  controller.runClock(50);
  second();
  controller.runClock(52);
  expect(controller.view.get().secondsLeft).toBe(5);
});

test('time that is gone stays gone when the game is saved and opened again', () => {
  const { controller } = control(timed(QUICK));
  controller.runClock(6);
  controller.close();
  const again = control(loadMatch(saveMatch(controller.match.get(), 0)));
  expect(again.controller.view.get().secondsLeft).toBe(4);
  again.controller.play(0);
  again.endShowing();
  expect(again.controller.view.get().secondsLeft).toBe(10);
});

test.each([
  ['5x5-p2-t40-edge-spill', 1, 20],
  ['5x5-p2-t40-edge-spill a1', 1, 20],
  ['5x5-p2-t40-edge-spill a1 e5', 2, 20],
  ['5x5-p2-t40-edge-spill a1 b1 a1', 2, 20],
  ['5x5-p2-t0-edge-spill a1 e5 c3', 2, null],
  ['5x5-p2-t5-edge-spill', 1, 3],
  ['5x5-p2-t5-edge-spill a1', 1, 2],
  ['5x5-p2-t4-edge-spill a1 e5 c3 e1', 2, 2],
  // With seat b out, the others share its turns.
  ['5x5-p3-t12-edge-spill a1 b1 e5 a1', 2, 5],
])('%s stands at turn %i of %s', (text, turn, total) => {
  expect(turnCountOf(matchOf(text))).toEqual({ turn, total });
});
