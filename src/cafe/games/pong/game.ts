import type { DrawList } from '../../../core/draw-list';
import { paintCat } from '../../../engine/cat-actor';
import { DUELIST_NAMES, hostDuel, pairOf, rivalOf, type Standing } from '../../duel';
import type { Options } from '../../game';
import { animate, seatCat } from './animation';
import { paintBackdrop } from './backdrop';
import { LAMP } from './colors';
import { createComputer } from './computer';
import { paintBall } from './paint-ball';
import { paintPlayer } from './paint-players';
import { playStep, prepareServe } from './rules';
import { createState, heatOf, type Pong, winnerOf } from './state';
import { TUNE } from './tune';
import { WORDS } from './words';

function create(seed: number, options: Options): Pong {
  const play = createState(seed, options);
  play.players.forEach(seatCat);
  prepareServe(play);
  return play;
}

function paint(play: Pong, list: DrawList): void {
  paintBackdrop(play, list);
  for (const cat of play.crowd) paintCat(play.world, cat);
  for (const player of play.players) paintPlayer(play, player, list);
  paintBall(play, list);
}

function standing(play: Pong): Standing {
  const { players, longestRally } = play;
  const rally = { label: WORDS.rally, text: play.rally, share: heatOf(play), color: LAMP };
  const gauges = pairOf((side) => {
    const { score, color } = players[side];
    return [{ label: DUELIST_NAMES[side], text: score, color }, rally];
  });
  const winner = winnerOf(play);
  if (!winner) return { winner: null, gauges };
  const { side, score } = winner;
  const conceded = players[rivalOf(side)].score;
  const ending = WORDS.ending(DUELIST_NAMES[side], score, conceded, longestRally);
  return { winner: side, gauges, ending };
}

export default hostDuel<Pong>({
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create,
  step(play, inputs) {
    playStep(play, inputs);
    animate(play);
  },
  paint,
  standing,
  createComputer,
});
