import { startCafe } from '../../../src/app/start-cafe';
import { channelsOf } from '../../../src/core/color';
import { aimCamera } from '../../../src/engine/camera';
import { QUALITIES } from '../../../src/render/quality';
import { RenderSystem } from '../../../src/render/render-system';
import { createRenderer } from '../../../src/render/renderer';
import { load } from '../../cafe/every-game';
import { marksOf, startRun } from '../../cafe/play';

const STEPS_A_FRAME = 2;
const FRAMES_A_SECOND = 30;
/** The player lets go then, so that the run's end is seen too. A story is played to its end. */
const PLAYED_STEPS = 90 * 60;
const MOST_STEPS = 400 * 60;
const ENDING_FRAMES = 42;

async function start(id) {
  const { card, game, createBot } = await load(id);
  const bot = createBot(1);
  const run = startRun(game, 1, 'hard', (state, hands) => {
    if (run.steps < PLAYED_STEPS || card.scoring === 'story') bot(state, hands);
    else hands.releaseAll();
  });
  const { world } = run.state;
  Object.assign(world, { width: innerWidth, height: innerHeight });
  aimCamera(world, { x: 0, y: 0, width: 360, height: 600 });
  return run;
}

function lightOf(world) {
  const lights = marksOf(world).map(({ width, height, alpha, color }) => {
    const [red, green, blue] = channelsOf(color);
    return Math.min(width, 360) * Math.min(height, 600) * alpha * (red + green + blue);
  });
  return lights.reduce((sum, light) => sum + light, 0);
}

/** The frame that begins the second in which a run's light turns back and forth the most. */
async function wildestFrame(id) {
  const run = await start(id);
  const lights = [];
  for (let left = ENDING_FRAMES; left > 0 && run.steps < MOST_STEPS;) {
    run.step(STEPS_A_FRAME).paint();
    lights.push(lightOf(run.state.world));
    if (run.status().outcome !== 'playing') left--;
  }
  const swings = lights.slice(0, -FRAMES_A_SECOND).map((first, frame) => {
    const second = lights.slice(frame + 1, frame + FRAMES_A_SECOND + 1);
    const travel = second.reduce((sum, light, at) => sum + Math.abs(light - lights[frame + at]), 0);
    return travel - Math.abs(second.at(-1) - first);
  });
  return swings.indexOf(Math.max(...swings));
}

/** Runs a scripted player's game up to its wildest second. `window.crank` then draws it on. */
async function cueWildestSecond(id) {
  startCafe();
  const from = Math.max(0, (await wildestFrame(id)) - FRAMES_A_SECOND / 6);
  const run = (await start(id)).step(from * STEPS_A_FRAME);
  const renderer = createRenderer(
    document.body.appendChild(document.createElement('canvas')),
    () => {},
  );
  window.crank = () => {
    run.step(STEPS_A_FRAME).paint();
    run.state.world.delta = 1 / FRAMES_A_SECOND;
    RenderSystem(run.state.world, renderer, QUALITIES.medium);
  };
}

window.cueWildestSecond = cueWildestSecond;
