import { GOLD } from '../../../art/palette';
import type { Input } from '../../../core/arcade-input';
import { FIGURES } from '../../figures';
import type { CafeGame, Status } from '../../game';
import { play, scoreOf } from './rules/play';
import { clockOf, type Survive } from './rules/state';
import { CHALLENGES, ZOOMIES } from './rules/tuning';
import { FLAME } from './view/drawings';
import { animate, Flight, SHOW } from './view/flight';
import { paintFlight } from './view/paint';
import { TUNE } from './view/tune';
import { WORDS } from './words';

function step(state: Flight, input: Input): void {
  play(state, input);
  animate(state);
}

function status(state: Survive): Status {
  const clock = FIGURES.clock(Math.floor(Math.max(0, clockOf(state))));
  const score = scoreOf(state);
  const share = state.timers.zoomies / ZOOMIES.seconds || state.charge / ZOOMIES.fullCharge;
  const charge = FIGURES.percent(Math.round(share * 100));
  return {
    outcome: state.lives > 0 ? 'playing' : 'lost',
    score,
    gauges: [
      { label: WORDS.gauges.time, text: clock },
      { label: WORDS.gauges.score, text: score },
      { label: WORDS.gauges.lives, text: state.lives, color: FLAME },
      { label: WORDS.gauges.zoomies, text: charge, share, color: GOLD },
    ],
    ending: WORDS.ending(clock, state.warp, state.nearMisses),
  };
}

const game: CafeGame<Flight> = {
  instructions: WORDS.instructions,
  controls: { touch: WORDS.touch, keys: WORDS.keys },
  tune: TUNE,
  movers: ({ ship }) => [ship],
  create: (seed, { difficulty }) => new Flight(seed, CHALLENGES[difficulty], SHOW),
  step,
  paint: paintFlight,
  status,
};

export default game;
