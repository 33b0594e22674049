import { GOLD } from '../../../art/palette';
import { createLook, Layer } from '../../../core/draw-list';
import { between, pick } from '../../../core/random';
import { PAWS, RING, SPARKLES } from '../../../engine/particle-styles';
import { burst, emit, type ParticleStyle } from '../../../engine/particles';
import { FIELD } from '../../game';
import { soundAt } from '../../sound-at';
import { VACUUM_COLORS } from './colors';
import { FISH } from './kitchen-drawings';
import type { Kitchen } from './state';
import { FLOOR } from './tuning';

const FISHES: ParticleStyle = {
  ...PAWS,
  look: createLook({ layer: Layer.effects, drawing: FISH }),
};
const PARTY_COLORS = [GOLD, ...Object.values(VACUUM_COLORS)];
const STEPS_PER_FIREWORK = 12;

export function showParty({ world, stepsAfter }: Kitchen): void {
  if (stepsAfter % STEPS_PER_FIREWORK !== 1) return;
  const { random } = world;
  const at = { x: between(random, 50, FIELD.width - 50), y: between(random, FLOOR.top, 480) };
  const color = pick(random, PARTY_COLORS);
  emit(world, RING, { ...at, color, size: 24 });
  burst(world, SPARKLES, { ...at, color, size: 14, count: 8, speed: 220 });
  burst(world, FISHES, { ...at, color, size: 26, count: 4, speed: 200 });
  soundAt(world, 'pickup', at, Math.floor(stepsAfter / STEPS_PER_FIREWORK) % 8);
}
