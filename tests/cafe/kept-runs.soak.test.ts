import { describe, expect, test } from 'vitest';
import { FIELD, STEP_SECONDS } from '../../src/cafe/game';
import { dailySeed, makeChallenge, readChallenge } from '../../src/cafe/host/challenge';
import { optionsFor } from '../../src/cafe/host/options';
import { Session } from '../../src/cafe/host/session';
import { GAME_IDS } from '../../src/cafe/list';
import { KEPT_RUNS, MOST_TAPE_CHARACTERS, withKeptRun } from '../../src/profile/kept-runs';
import { load, monkey } from './every-game';

function sessionOf(game, seed, seating) {
  const state = game.create(seed, optionsFor(game, { difficulty: 'easy', seating }));
  const session = new Session(game, state, () => ({ x: 0, y: 0, ...FIELD }), {
    people: seating === 'both' ? 2 : 1,
  });
  const play = (player, steps) => {
    if (session.status.outcome !== 'playing') return;
    session.start();
    while (session.view.get().phase === 'countdown') session.update(0.1);
    for (let step = 0; step < steps && session.view.get().phase === 'playing'; step++) {
      player(state, session.input);
      state.world.drawList.clear();
      session.update(STEP_SECONDS);
    }
    session.pause();
  };
  return { session, play };
}

describe.each(GAME_IDS)('%s', (id) => {
  test('a run that is kept twice goes on as if it had never stopped', async () => {
    const { game, card } = await load(id);
    const seating = card.scoring === 'streak' ? 'both' : 'near';
    const whole = sessionOf(game, 1, seating);
    let kept = null;
    for (const part of [1, 2, 3]) {
      const { session, play } = sessionOf(game, 1, seating);
      expect(!kept || session.replay(kept.tape.text, kept.check)).toBe(true);
      for (const run of [whole.play, play]) {
        // A pause forgets where the pointer is only in a page that has been closed.
        run(
          (_, hands) =>
            [0, 599].forEach((y) => (hands.pointerDown(5, { x: 9, y }, false), hands.pointerUp(5))),
          1,
        );
        run(monkey(game, part), 150);
      }
      kept = session;
    }
    expect(kept.tape.text.length).toBeGreaterThan(150);
    expect([kept.tape.text, kept.status]).toEqual([whole.session.tape.text, whole.session.status]);
  });
});

test('a tape that leads elsewhere, or cannot be read, is not taken for the run', async () => {
  const { game } = await load('survive');
  const { session, play } = sessionOf(game, 1, 'near');
  play(monkey(game, 1), 300);
  const { text } = session.tape;
  const replays = (tape) => sessionOf(game, 1, 'near').session.replay(tape, session.check);
  expect([text, text.slice(0, text.length >> 1), '', 'nonsense;'].map(replays)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('when tapes outgrow their room, the oldest runs keep only their scores', () => {
  const run = (game) => ({
    game,
    id: game,
    score: 5,
    tape: ';'.repeat(MOST_TAPE_CHARACTERS * 0.6),
  });
  const { runs } = ['old', 'new'].map(run).reduce(withKeptRun, KEPT_RUNS.initial);
  expect(runs.map(({ game, tape, score }) => [game, tape !== '', score])).toEqual([
    ['new', true, 5],
    ['old', false, 5],
  ]);
});

test('a challenge’s link holds the whole run, and a wrong one is no challenge', async () => {
  const { game } = await load('chase-me');
  const challenge = {
    seed: dailySeed('chase-me', 20_816),
    options: optionsFor(game, { difficulty: 'hard', dials: { levels: 3 } }),
    points: -61.5,
  };
  const link = makeChallenge(challenge);
  expect(readChallenge(`${link.toUpperCase()}).`, game, true)).toEqual(challenge);
  const wrong = [
    link.split('&score')[0],
    link.replace('levels=3', 'levels=99'),
    link.replace('hard', 'nasty'),
    link.replace(/seed=\d+/, 'seed=1.5'),
  ];
  expect(wrong.map((it) => readChallenge(it, game, true))).toEqual([null, null, null, null]);
  expect(
    new Set([challenge.seed, dailySeed('chase-me', 20_817), dailySeed('survive', 20_816)]).size,
  ).toBe(3);
});
