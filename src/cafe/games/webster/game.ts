import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { FIGURES } from '../../figures';
import type { CafeGame, Options, Status } from '../../game';
import { CourseSystem, spawn } from './rules/course';
import { play } from './rules/run';
import { createState, type Webster } from './rules/state';
import { COURSE, SILK } from './rules/tuning';
import { paintCourse, paintPrompts, paintSigns } from './view/course';
import { paintSpider, paintStalker } from './view/creatures';
import { MINT, ROSE } from './view/drawings';
import { SHOW } from './view/effects';
import { paintBackdrop, paintForeground } from './view/places';
import { animate, createScene, type Scene } from './view/scene';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function create(seed: number, options: Options): Scene {
  const state = createScene(createState(seed, options), SHOW);
  spawn(state, state.Anchor, state.target);
  CourseSystem(state);
  return state;
}

function step(state: Scene, input: Input): void {
  play(state, input);
  animate(state);
}

function paint(state: Scene, list: DrawList): void {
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

const game: CafeGame<Scene> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  sideways: { top: 0, bottom: 580 },
  movers: ({ spider, cat, paw, trail }) => [spider, cat, paw, ...trail],
  create,
  step,
  paint,
  status,
};

export default game;
