import type { Input } from '../../../core/arcade-input';
import { approach, clamp } from '../../../core/geometry';
import { FIELD, STEP_SECONDS } from '../../game';
import type { Ship } from './state';
import { SHIP } from './tuning';

const BANK = { most: 0.45, perSpeed: 0.0016, rate: 12 };

export function steerShip(ship: Ship, input: Input): void {
  moveAim(ship, input);
  const across = approach(ship.x, ship.aim.x, SHIP.followRate, STEP_SECONDS) - ship.x;
  const down = approach(ship.y, ship.aim.y, SHIP.followRate, STEP_SECONDS) - ship.y;
  const allowed = Math.min(1, (SHIP.topSpeed * STEP_SECONDS) / Math.hypot(across, down));
  ship.x += across * allowed;
  ship.y += down * allowed;

  const lean = clamp((across / STEP_SECONDS) * BANK.perSpeed, -BANK.most, BANK.most);
  ship.bank = approach(ship.bank, lean, BANK.rate, STEP_SECONDS);
}

function moveAim({ aim }: Ship, { pointer, hovering, pointed, drag, stick }: Input): void {
  // A mouse at rest must not pull the ship back from where the keys have taken it.
  const from = pointer && hovering && pointed ? pointer : aim;
  const stride = SHIP.keySpeed * STEP_SECONDS;
  aim.x = clamp(from.x + drag.x + stick.x * stride, SHIP.margin, FIELD.width - SHIP.margin);
  aim.y = clamp(from.y + drag.y + stick.y * stride, SHIP.margin, FIELD.height - SHIP.margin);
}
