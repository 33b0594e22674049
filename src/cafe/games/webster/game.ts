import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import { type CafeGame, type Options, type Status, STEP_SECONDS } from '../../game';
import { animate, poseCat } from './animation';
import { paintBackdrop, paintForeground } from './backdrop';
import { MINT, ROSE } from './colors';
import { CourseSystem, nextAnchor, spawn } from './course';
import { FallSystem } from './falls';
import { FlySystem } from './flies';
import { paintCourse } from './paint-course';
import { paintSpider } from './paint-spider';
import { paintStalker } from './paint-stalker';
import { CameraSystem, DistanceSystem } from './progress';
import { paintPrompts, paintSigns } from './signs';
import { createState, type Webster } from './state';
import { SwingSystem } from './swing';
import { TUNE } from './tune';
import { COURSE, SILK } from './tuning';
import { WORDS } from './words';

function create(seed: number, options: Options): Webster {
  const state = createState(seed, options);
  spawn(state, state.Anchor, state.target);
  CourseSystem(state);
  CameraSystem(state);
  poseCat(state);
  return state;
}

function step(state: Webster, input: Input): void {
  const { spider } = state;
  spider.age += STEP_SECONDS;
  SwingSystem(state, input);
  if (spider.phase === 'swinging') {
    FlySystem(state);
    DistanceSystem(state);
  }
  FallSystem(state);
  CourseSystem(state);
  CameraSystem(state);
  state.target = nextAnchor(state, spider.x, spider.velocity.x);
  animate(state);
}

function paint(state: Webster, list: DrawList): void {
  paintBackdrop(state, list);
  paintSigns(state, list);
  paintCourse(state, list);
  paintStalker(state, list);
  paintForeground(state, list);
  paintSpider(state, list);
  paintPrompts(state, list);
}

function status(state: Webster): Status {
  const { metres, best, lives } = state;
  const { gauges } = WORDS;
  const share = state.spider.silk / SILK.full;
  const milestone = metres - (metres % COURSE.milestoneMetres) + COURSE.milestoneMetres;
  const chasing = best > 0 && metres <= best;
  return {
    outcome: lives > 0 ? 'playing' : 'lost',
    score: metres,
    gauges: [
      { label: gauges.distance, text: WORDS.metres(metres) },
      {
        label: chasing ? gauges.best : gauges.goal,
        text: chasing ? best : milestone,
        color: GOLD,
      },
      { label: gauges.lives, text: lives, color: ROSE },
      { label: gauges.silk, text: FIGURES.percent(Math.round(share * 100)), share, color: MINT },
    ],
    ending: lives > 0 ? undefined : WORDS.ending(state.swatted, state.flies, state.longestStreak),
  };
}

const game: CafeGame<Webster> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create,
  step,
  paint,
  status,
};

export default game;
