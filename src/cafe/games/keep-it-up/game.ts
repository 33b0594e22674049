import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import type { Message } from '../../../core/message';
import { FIGURES } from '../../figures';
import type { CafeGame, Options, Status } from '../../game';
import { animate, hangCat } from './animation';
import { paintBackdrop } from './backdrop';
import { LEVELS } from './levels';
import { paintBall, paintObstacles } from './paint-field';
import { paintRaft } from './paint-raft';
import { paintSigns } from './paint-signs';
import { ROSE } from './raft-drawings';
import { beginAt, play } from './rules';
import { type Climb, createState } from './state';
import { TUNE } from './tune';
import { WORDS } from './words';

function create(seed: number, { difficulty }: Options): Climb {
  const state = beginAt(createState(seed, difficulty), 0);
  hangCat(state, Infinity);
  return state;
}

function step(state: Climb, input: Input): void {
  play(state, input);
  animate(state);
}

function paint(state: Climb, list: DrawList): void {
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
  const shown: Status = {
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
  };
  return phase === 'won' ? { ...shown, headline: WORDS.home } : shown;
}

const game: CafeGame<Climb> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create,
  step,
  paint,
  status,
};

export default game;
