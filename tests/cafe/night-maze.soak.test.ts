import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/cafe/duel';
import { DIFFICULTIES } from '../../src/cafe/game';
import game from '../../src/cafe/games/night-maze/game';
import { createComputer } from '../../src/cafe/games/night-maze/rules/computer';
import { matchWinner, playStep } from '../../src/cafe/games/night-maze/rules/match';
import { createState } from '../../src/cafe/games/night-maze/rules/state';
import { createBot } from './bots/night-maze';
import { NEWCOMER } from './people';
import { startRun } from './play';
import { playRound, seeds, share, startRound } from './maze-rounds';

describe('the computer', () => {
  test.each(DIFFICULTIES)(
    'against its equal on %s wins 35 rounds in 100 in each role',
    (strength) => {
      const preyWins = share(seeds(160), (seed) => {
        const players = SIDES.map((side) => createComputer(side, strength, seed));
        const { winner, prey } = playRound(startRound(seed, SIDES[seed % 2]), players);
        return winner === prey;
      });
      expect(Math.min(preyWins, 1 - preyWins)).toBeGreaterThanOrEqual(0.35);
    },
  );

  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('on %s beats %s, from either end', (stronger, weaker) => {
    const strongerWins = (seed) => {
      const strong = SIDES[seed % 2];
      const play = createState(seed, { seating: 'near', difficulty: 'medium' });
      const players = SIDES.map((it) =>
        createComputer(it, it === strong ? stronger : weaker, seed),
      );
      while (matchWinner(play) === null) {
        playRound(play, players);
        playStep(play, []);
      }
      return matchWinner(play) === strong;
    };
    expect(share(seeds(12), strongerWins)).toBeGreaterThan(0.8);
  });

  test('on easy loses to a slow newcomer who ignores the arrows', () => {
    const newcomer = (seed) => createBot(seed, NEWCOMER);
    const wins = (seed) => startRun(game, seed, 'easy', newcomer(seed)).finish().outcome === 'won';
    expect(share(seeds(8), wins)).toBeGreaterThan(0.5);
  });
});
