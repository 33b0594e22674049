import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import type { Message } from '../../../core/message';
import { FIGURES } from '../../figures';
import type { CafeGame, Options, Status } from '../../game';
import { LEVELS } from './rules/levels';
import { beginAt, play } from './rules/run';
import { type Climb, createState } from './rules/state';
import { paintBackdrop } from './view/backdrop';
import { ROSE } from './view/drawings';
import { SHOW } from './view/effects';
import { paintBall, paintObstacles, paintRaft, paintSigns } from './view/pieces';
import { animate, createScene, movers, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function create(seed: number, { difficulty }: Options): Scene {
  const state = createScene(createState(seed, difficulty), SHOW);
  beginAt(state, 0);
  return state;
}

function step(state: Scene, input: Input): void {
  play(state, input);
  animate(state);
}

function paint(state: Scene, list: DrawList): void {
  paintBackdrop(state, list);
  paintObstacles(state, list);
  paintRaft(state, list);
  paintSigns(state, list);
  paintBall(state, list);
}

function endingOf({ phase, level, bestChain }: Climb): Message | undefined {
  if (phase === 'won') return WORDS.won(bestChain);
  return phase === 'lost' ? WORDS.lost(level + 1, WORDS.places[level], bestChain) : undefined;
}

function status(state: Climb): Status {
  const { phase, level, bumped, lives, score } = state;
  const { goal } = LEVELS[level];
  return {
    outcome: phase === 'won' || phase === 'lost' ? phase : 'playing',
    score,
    gauges: [
      { label: WORDS.gauges.level, text: FIGURES.fraction(level + 1, LEVELS.length) },
      {
        label: WORDS.gauges.goal,
        text: FIGURES.fraction(bumped, goal),
        share: bumped / goal,
        color: GOLD,
      },
      { label: WORDS.gauges.lives, text: lives, color: ROSE },
      { label: WORDS.gauges.score, text: score },
    ],
    ending: endingOf(state),
    headline: phase === 'won' ? WORDS.home : undefined,
  };
}

const game: CafeGame<Scene> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  movers,
  create,
  step,
  paint,
  status,
};

export default game;
