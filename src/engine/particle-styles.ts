import { HEART, PAW, SPARKLE } from '../art/sprites';
import { createLook, Layer } from '../core/draw-list';
import type { ParticleStyle } from './particles';

const STILL = { growth: 1, spin: 0, drag: 0, gravity: 0 };
const GLOWING = { layer: Layer.effects, additive: 1 };

export const FLASH: ParticleStyle = {
  ...STILL,
  look: createLook({ ...GLOWING, shape: 'light', heat: 0.9 }),
  life: 0.45,
  growth: 1.5,
};

export const RING: ParticleStyle = {
  ...STILL,
  look: createLook({ ...GLOWING, corner: 1e4, fill: 0, stroke: 2.5, halo: 5, heat: 0.6 }),
  life: 0.55,
  growth: 4,
};

export const EMBER: ParticleStyle = {
  ...STILL,
  look: createLook({ ...GLOWING, shape: 'light', heat: 1 }),
  life: 0.55,
  growth: 0.4,
  drag: 3.5,
};

export const SPARKLES: ParticleStyle = {
  look: createLook({ ...GLOWING, drawing: SPARKLE, heat: 0.3 }),
  life: 0.95,
  growth: 0.5,
  spin: 3,
  drag: 2.6,
  gravity: 40,
};

export const PAWS: ParticleStyle = {
  look: createLook({ layer: Layer.effects, drawing: PAW, additive: 0.3, heat: 0.15 }),
  life: 1.3,
  growth: 1.25,
  spin: 3,
  drag: 1.9,
  gravity: 260,
};

export const HEARTS: ParticleStyle = {
  ...PAWS,
  look: createLook({ ...PAWS.look, drawing: HEART }),
  spin: 1,
  gravity: -160,
};
