import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import { type CafeGame, type Options, type Status, STEP_SECONDS } from '../../game';
import { valueAt } from './rules/drive';
import { CourseSystem, driveOn } from './rules/run';
import { createState, type Martian } from './rules/state';
import { COURSE } from './rules/tuning';
import { paintHazards, paintResources, paintSigns } from './view/course';
import { ICE } from './view/drawings';
import { SHOW, showDust } from './view/effects';
import { paintBackdrop, paintGround } from './view/landscape';
import { paintRover } from './view/rover';
import { animateRover, createScene, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

const KMH_PER_METRE_A_SECOND = 3.6;

function create(seed: number, { difficulty }: Options): Scene {
  const state = createScene(createState(seed, difficulty), SHOW);
  CourseSystem(state);
  return state;
}

function step(state: Scene, input: Input): void {
  if (state.crash) state.crash.seconds += STEP_SECONDS;
  else driveOn(state, input);
  animateRover(state);
  showDust(state);
}

function paint(state: Scene, list: DrawList): void {
  paintBackdrop(state, list);
  paintHazards(state, list);
  paintGround(state, list);
  paintResources(state, list);
  paintRover(state, list);
  paintSigns(state, list);
}

function status(state: Martian): Status {
  const { rover, challenge, pace, crash, score, chain, bestChain, gathered } = state;
  const metres = Math.floor(rover.x / COURSE.unitsPerMetre);
  const speed =
    ((valueAt(challenge.speed, rover.x) * pace) / COURSE.unitsPerMetre) * KMH_PER_METRE_A_SECOND;
  const fate = crash?.into.kind === 'saucer' ? 'saucer' : 'rock';
  return {
    outcome: crash ? 'lost' : 'playing',
    score,
    gauges: [
      { label: WORDS.gauges.score, text: score },
      { label: WORDS.gauges.chain, text: FIGURES.times(chain), color: ICE },
      { label: WORDS.gauges.distance, text: metres },
      { label: WORDS.gauges.speed, text: Math.round(speed) },
    ],
    ending: crash ? WORDS.ending(fate, metres, gathered, bestChain) : undefined,
  };
}

const game: CafeGame<Scene> = {
  instructions: WORDS.instructions,
  controls: {
    touch: WORDS.touch,
    keys: WORDS.keys,
    buttons: [
      { id: 'brake', label: WORDS.brake, code: 'ArrowLeft' },
      { id: 'boost', label: WORDS.boost, code: 'ArrowRight' },
    ],
  },
  tune: TUNE,
  sideways: { top: 70, bottom: 580 },
  movers: ({ rover, driver }) => [rover, driver],
  create,
  step,
  paint,
  status,
};

export default game;
