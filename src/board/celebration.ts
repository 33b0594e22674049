import { GOLD } from '../art/palette';
import type { Color } from '../core/color';
import { createLook, Layer } from '../core/draw-list';
import { between, pick } from '../core/random';
import { ease } from '../engine/ease';
import { PAWS, SPARKLES } from '../engine/particle-styles';
import { emit, type ParticleStyle } from '../engine/particles';
import { setVector } from '../engine/world';
import type { Stage } from './stage';

const CONFETTI_SECONDS = 5;
const CONFETTI_PER_SECOND = 26;
const VEIL_OPACITY = 0.8;
/** Wider than the window by more than any shake. */
const VEIL_OVERHANG = 40;

const VEIL = createLook({ layer: Layer.veil, color: 0x050314 });
const CONFETTI: ParticleStyle[] = [PAWS, PAWS, SPARKLES].map((style) => ({
  ...style,
  look: createLook({ ...style.look, layer: Layer.front }),
  life: 3,
  drag: 1.1,
  gravity: 330,
}));

/** Dims the window for a result and throws confetti over it; null lifts the dimming. */
export function celebrate(stage: Stage, colors: readonly Color[] | null): void {
  stage.celebration = colors && { colors: [...colors, ...colors, GOLD], left: CONFETTI_SECONDS };
}

export function CelebrationSystem(stage: Stage): void {
  const { celebration, width, height } = stage;
  stage.veil = ease(stage, stage.veil, celebration ? 1 : 0, 7);
  const veil = stage.drawList.add(VEIL, width / 2, height / 2, width + VEIL_OVERHANG);
  veil.height = height + VEIL_OVERHANG;
  veil.alpha = stage.veil * VEIL_OPACITY;
  if (!celebration || celebration.left <= 0 || stage.calm) return;

  const dueBefore = Math.floor(celebration.left * CONFETTI_PER_SECOND);
  celebration.left -= stage.delta;
  const due = dueBefore - Math.floor(celebration.left * CONFETTI_PER_SECOND);
  for (let count = 0; count < due; count++) throwConfetti(stage, celebration.colors);
  stage.moving = true;
}

/** From the bottom corners, so that it rises on both sides of the panel. */
function throwConfetti(stage: Stage, colors: readonly Color[]): void {
  const { random, width, height } = stage;
  const inwards = random() < 0.5 ? 1 : -1;
  const entity = emit(stage, pick(random, CONFETTI), {
    x: inwards > 0 ? 0 : width,
    y: height * between(random, 0.5, 1),
    color: pick(random, colors),
    size: between(random, 16, 32),
  });
  if (entity === null) return;
  const across = inwards * width * between(random, 0.05, 0.7);
  setVector(stage.Velocity, entity, across, -height * between(random, 0.7, 1.7));
}
