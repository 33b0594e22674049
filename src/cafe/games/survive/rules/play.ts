import type { Input } from '../../../../core/arcade-input';
import { countDown } from '../../../timers';
import { FishSystem, PowerUpSystem } from './pickups';
import { ContactSystem, steerShip } from './ship';
import { keepFiring, ShotSystem } from './shots';
import { clockOf, type Survive, TIMERS } from './state';
import { POINTS } from './tuning';

export function play(state: Survive, input: Input): void {
  ShotSystem(state);
  if (state.lives === 0) return;

  state.steps++;
  countDown(state.timers, ...TIMERS);
  steerShip(state.ship, input);
  keepFiring(state);
  PowerUpSystem(state);
  FishSystem(state);
  ContactSystem(state);
}

export function scoreOf(state: Survive): number {
  return Math.floor(Math.max(0, clockOf(state)) * POINTS.perSecond) + state.bonus;
}
