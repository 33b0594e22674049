import type { Input } from '../../../core/arcade-input';
import { approach, clamp } from '../../../core/geometry';
import { STEP_SECONDS } from '../../game';
import { moveAim } from '../../steering';
import type { Ship } from './state';
import { SHIP } from './tuning';

const BANK = { most: 0.45, perSpeed: 0.0016, rate: 12 };

export function steerShip(ship: Ship, input: Input): void {
  moveAim(ship.aim, input, SHIP);
  const across = approach(ship.x, ship.aim.x, SHIP.followRate, STEP_SECONDS) - ship.x;
  const down = approach(ship.y, ship.aim.y, SHIP.followRate, STEP_SECONDS) - ship.y;
  const allowed = Math.min(1, (SHIP.topSpeed * STEP_SECONDS) / Math.hypot(across, down));
  ship.x += across * allowed;
  ship.y += down * allowed;

  const lean = clamp((across / STEP_SECONDS) * BANK.perSpeed, -BANK.most, BANK.most);
  ship.bank = approach(ship.bank, lean, BANK.rate, STEP_SECONDS);
}
