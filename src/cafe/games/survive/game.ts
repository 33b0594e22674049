import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import type { DrawList } from '../../../core/draw-list';
import { animateCat } from '../../../engine/cat-actor';
import { circleOf } from '../../../engine/entities';
import { FIGURES } from '../../figures';
import { type CafeGame, type Status, STEP_SECONDS } from '../../game';
import { paintTunnel, rollTunnel } from './backdrop';
import { ContactSystem } from './contact';
import { FLAME } from './drawings';
import { showExhaust } from './effects';
import { FishSystem } from './fish';
import { paintBanner, paintField } from './paint-field';
import { paintShip } from './paint-ship';
import { PowerUpSystem } from './power-ups';
import { steerShip } from './ship';
import { flyingShots, ShotSystem } from './shots';
import { clockOf, createState, type Survive, type Timers } from './state';
import { TUNE } from './tune';
import { POINTS, ZOOMIES } from './tuning';
import { VolleySystem } from './volleys';
import { WORDS } from './words';

function step(state: Survive, input: Input): void {
  rollTunnel(state);
  animatePilot(state);
  ShotSystem(state);
  if (state.lives === 0) return;

  state.steps++;
  runDown(state.timers);
  steerShip(state.ship, input);
  showExhaust(state);
  VolleySystem(state);
  PowerUpSystem(state);
  FishSystem(state);
  ContactSystem(state);
}

function runDown(timers: Timers): void {
  for (const name of Object.keys(timers) as (keyof Timers)[])
    timers[name] = Math.max(0, timers[name] - STEP_SECONDS);
}

/** The pilot keeps an eye on the newest projectile. */
function animatePilot(state: Survive): void {
  const { world, pilot, ship } = state;
  const newest = flyingShots(state).at(-1);
  pilot.x = ship.x;
  pilot.y = ship.y;
  pilot.mood = state.timers.zoomies > 0 ? 'joy' : 'calm';
  if (state.lives === 0) pilot.mood = 'crying';
  animateCat(world, pilot, newest === undefined ? ship : circleOf(world, newest));
}

function paint(state: Survive, list: DrawList): void {
  paintTunnel(state, list);
  paintField(state, list);
  paintShip(state, list);
  paintBanner(state, list);
}

function status(state: Survive): Status {
  const seconds = Math.max(0, clockOf(state));
  const clock = FIGURES.clock(Math.floor(seconds));
  const score = Math.floor(seconds * POINTS.perSecond) + state.bonus;
  const share = state.timers.zoomies / ZOOMIES.seconds || state.charge / ZOOMIES.fullCharge;
  return {
    outcome: state.lives > 0 ? 'playing' : 'lost',
    score,
    gauges: [
      { label: WORDS.gauges.time, text: clock },
      { label: WORDS.gauges.score, text: score },
      { label: WORDS.gauges.lives, text: state.lives, color: FLAME },
      {
        label: WORDS.gauges.zoomies,
        text: FIGURES.percent(Math.round(share * 100)),
        share,
        color: GOLD,
      },
    ],
    ending: WORDS.ending(clock, state.warp, state.nearMisses),
  };
}

const game: CafeGame<Survive> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  create: (seed, { difficulty }) => createState(seed, difficulty),
  step,
  paint,
  status,
};

export default game;
