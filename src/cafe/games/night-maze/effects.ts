import { GOLD } from '../../../art/palette';
import { distance } from '../../../core/geometry';
import { react } from '../../../engine/cat-actor';
import { EMBER, FLASH, PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit } from '../../../engine/particles';
import { shake } from '../../../engine/shake-system';
import { rivalOf } from '../../duel';
import { STEP_SECONDS } from '../../game';
import { soundAt } from '../../sound-at';
import { FLAP, LEAF, SIDE_COLORS } from './colors';
import { CENTRE } from './layout';
import type { NightMaze } from './state';
import { CLOCK, DANGER_DISTANCE } from './tuning';

const HEARTBEAT_SECONDS = 0.4;
const WARNING_TICKS = [3, 2, 1];
/** In cells, as the crow flies. */
const CLOSE_SHAVE = 3;

/** The bells of the round, and a heartbeat that climbs as the hunter closes in. */
export function soundClock({ world, round, cats }: NightMaze): void {
  const { seconds, gap } = round;
  const strikes = (at: number): boolean => seconds >= at && seconds - STEP_SECONDS < at;
  if (strikes(0)) soundAt(world, 'pickup', cats[round.prey], 2);
  if (strikes(CLOCK.headStart)) soundAt(world, 'steal', cats[rivalOf(round.prey)]);
  if (strikes(CLOCK.backGate)) soundAt(world, 'door', CENTRE);
  if (strikes(CLOCK.dawn)) soundAt(world, 'levelUp', CENTRE, 3);
  for (const left of WARNING_TICKS) if (strikes(CLOCK.dawn - left)) soundAt(world, 'tap', CENTRE);
  if (gap <= DANGER_DISTANCE && seconds % HEARTBEAT_SECONDS < STEP_SECONDS)
    soundAt(world, 'drop', cats[round.prey], DANGER_DISTANCE - gap);
}

export function showFlap({ world, round, cats }: NightMaze): void {
  const prey = cats[round.prey];
  const { x, y } = prey;
  emit(world, RING, { x, y, color: FLAP, size: 14 });
  burst(world, SPARKLES, { x, y, color: LEAF, size: 10, count: 8, speed: 90 });
  soundAt(world, 'page', prey);
  react(prey, 'smug', 1.2);
  if (distance(...round.runners) > CLOSE_SHAVE) return;
  react(cats[rivalOf(round.prey)], 'shocked', 1.2);
  shake(world, 0.25);
  soundAt(world, 'pickup', prey, 4);
}

export function showCatch({ world, round, cats }: NightMaze): void {
  const { x, y } = cats[round.prey];
  const color = SIDE_COLORS[rivalOf(round.prey)];
  emit(world, FLASH, { x, y, color, size: 90 });
  emit(world, RING, { x, y, color, size: 34 });
  burst(world, PAWS, { x, y, color, size: 17, count: 12, speed: 260 });
  burst(world, EMBER, { x, y, color: GOLD, size: 14, count: 14, speed: 240 });
  shake(world, 0.7);
  soundAt(world, 'bonk', { x });
  soundAt(world, 'hurt', { x });
}

export function showEscape({ world, round, cats }: NightMaze): void {
  const { x, y } = cats[round.prey];
  emit(world, RING, { x, y, color: GOLD, size: 34 });
  burst(world, SPARKLES, { x, y, color: GOLD, size: 16, count: 22, speed: 280 });
  burst(world, PAWS, { x, y, color: SIDE_COLORS[round.prey], size: 15, count: 8, speed: 200 });
  shake(world, 0.3);
  soundAt(world, 'levelUp', { x });
}
