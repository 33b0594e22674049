import { DUELIST_NAMES, hostDuel, pairOf, rivalOf, type Standing } from '../../duel';
import { SIDE_COLORS } from '../../duel-view';
import { createComputer } from './rules/computer';
import { createMatch, playStep } from './rules/match';
import { heatOf, type Pong, winnerOf } from './rules/state';
import { animate, createShow } from './view/effects';
import { paint } from './view/paint';
import { LAMP } from './view/roof-drawings';
import { createScene, movers, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function standing(play: Pong): Standing {
  const { players, longestRally } = play;
  const rally = { label: WORDS.rally, text: play.rally, share: heatOf(play), color: LAMP };
  const gauges = pairOf((side) => {
    const score = { label: DUELIST_NAMES[side], text: players[side].score };
    return [{ ...score, color: SIDE_COLORS[side] }, rally];
  });
  const winner = winnerOf(play);
  if (!winner) return { winner: null, gauges };
  const { side, score } = winner;
  const conceded = players[rivalOf(side)].score;
  const ending = WORDS.ending(DUELIST_NAMES[side], score, conceded, longestRally);
  return { winner: side, gauges, ending };
}

export default hostDuel<Pong, Scene>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create: createMatch,
  step: playStep,
  standing,
  createComputer,
  createScene,
  createShow,
  animate,
  movers,
  paint,
});
