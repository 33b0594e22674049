import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import { type CafeGame, type Options, type Status, STEP_SECONDS } from '../../game';
import { animateRover, seatDriver, settleWreck, slopeUnder } from './animation';
import { paintBackdrop } from './backdrop';
import { CourseSystem } from './course';
import { ICE } from './drawings';
import { valueAt } from './drive';
import { paintGround } from './paint-ground';
import { paintRover } from './paint-rover';
import { paintSigns } from './paint-signs';
import { paintHazards, paintResources } from './paint-things';
import { driveOn } from './rules';
import { createState, type Martian } from './state';
import { TUNE } from './tune';
import { COURSE } from './tuning';
import { WORDS } from './words';

const KMH_PER_METRE_A_SECOND = 3.6;

function create(seed: number, { difficulty }: Options): Martian {
  const state = createState(seed, difficulty);
  state.pose.angle = slopeUnder(state);
  seatDriver(state);
  CourseSystem(state);
  return state;
}

function step(state: Martian, input: Input): void {
  if (state.crash) {
    state.crash.seconds += STEP_SECONDS;
    settleWreck(state);
  } else driveOn(state, input);
  animateRover(state);
}

function paint(state: Martian, list: DrawList): void {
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

const game: CafeGame<Martian> = {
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
  create,
  step,
  paint,
  status,
};

export default game;
