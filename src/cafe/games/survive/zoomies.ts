import { showZoomies } from './effects';
import type { Survive } from './state';
import { ZOOMIES } from './tuning';

/** The bar does not fill during the zoomies, or they might never end. */
export function chargeZoomies(state: Survive, charge: number): void {
  const { timers } = state;
  if (timers.zoomies > 0) return;
  state.charge += charge;
  if (state.charge < ZOOMIES.fullCharge) return;

  state.charge = 0;
  timers.zoomies = ZOOMIES.seconds;
  timers.mercy = ZOOMIES.seconds + ZOOMIES.graceSeconds;
  showZoomies(state);
}
