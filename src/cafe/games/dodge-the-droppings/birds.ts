import { createLook, type DrawList } from '../../../core/draw-list';
import { drawBird, type Pose } from './bird-drawings';
import { PLUMAGE } from './colors';
import { secondsSince, type State } from './state';
import { COLUMNS, columnX, PERCH_Y, STRAIN_SECONDS } from './tuning';

const SIZE = 58;
/** From a bird's middle to its feet, as a share of its height. */
const FEET = 0.39;
const GLEE_SECONDS = 0.45;
const ESCAPE_ACCELERATION = 260;

const BIRD = createLook({ shape: 'sprite' });
const FLOCK = PLUMAGE.map((color, crest) => ({
  scheming: drawBird(color, crest, 'scheming'),
  straining: drawBird(color, crest, 'straining'),
  gleeful: drawBird(color, crest, 'gleeful'),
}));

export function paintBirds(state: State, list: DrawList): void {
  const { time, calm } = state.world;
  for (let column = 0; column < COLUMNS; column++) {
    const age = secondsSince(state, state.releases[column]);
    const pose = poseAt(state, age);
    const strain = pose === 'straining' && !state.end ? 1 + age / STRAIN_SECONDS : 0;
    const spring = pose === 'gleeful' && !calm ? bounce(state, age, column) : 0;
    const height = SIZE * (1 - strain * 0.2 + spring * 0.2);
    const width = SIZE * (1 + strain * 0.24 - spring * 0.1);
    const x = columnX(column) + Math.sin(time * 70) * strain * 1.6;
    const y = PERCH_Y - height * FEET - spring * 6 - escapeHeight(state, column);
    const mark = list.add(BIRD, x, y, width, height);
    mark.drawing = FLOCK[column][pose];
    mark.angle = Math.sin(time * 2.2 + column * 1.9) * 0.07;
  }
}

function poseAt({ end }: State, sinceRelease: number): Pose {
  if (end) return end.how === 'handedIn' ? 'straining' : 'gleeful';
  if (sinceRelease < 0) return 'straining';
  return sinceRelease < GLEE_SECONDS ? 'gleeful' : 'scheming';
}

/** One leap of relief after a drop, and endless laughter after a loss. */
function bounce({ end, world }: State, sinceRelease: number, column: number): number {
  if (end) return Math.abs(Math.sin(world.time * 11 + column));
  return Math.sin((sinceRelease / GLEE_SECONDS) * Math.PI);
}

/** Beaten birds leave in a huff, one after another. */
function escapeHeight(state: State, column: number): number {
  if (state.end?.how !== 'handedIn' || state.world.calm) return 0;
  const flight = Math.max(0, secondsSince(state, state.end.at) - column * 0.08);
  return ESCAPE_ACCELERATION * flight ** 2;
}
