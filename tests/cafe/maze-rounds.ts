import { FAR, NEAR } from '../../src/cafe/game';
import { playStep } from '../../src/cafe/games/night-maze/rules/match';
import { createRound, createState } from '../../src/cafe/games/night-maze/rules/state';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const share = (items, holds) => items.filter(holds).length / items.length;

/** One round, from the moment that the prey may move. */
export function startRound(seed, prey = NEAR) {
  const play = createState(seed, { seating: 'near', difficulty: 'medium' });
  play.round = createRound(play.random, 1, prey);
  play.round.seconds = 0;
  return play;
}

export function playRound(play, players, seconds = 60) {
  const { round } = play;
  for (let step = 0; step < seconds * 60 && round.winner === null; step++)
    playStep(play, [{ stick: players[NEAR](play) }, { stick: players[FAR](play) }]);
  return round;
}
