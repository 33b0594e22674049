import { TAU } from './geometry';

/**
 * A sine to about a thousandth, from two parabolas. It is for looks that need a thousand a frame,
 * where `Math.sin` would be a tenth of the frame's script.
 */
export function quickSin(radians: number): number {
  const turns = radians / TAU;
  const halfTurns = 2 * (turns - Math.floor(turns + 0.5));
  const rough = 4 * halfTurns * (1 - Math.abs(halfTurns));
  return rough * (0.776 + 0.224 * Math.abs(rough));
}

export function quickCos(radians: number): number {
  return quickSin(radians + TAU / 4);
}
