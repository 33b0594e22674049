import { clamp } from '../core/geometry';

/** NaN gives `low`, since Tone throws on it. */
export function safeClamp(value: number, low: number, high: number): number {
  return Number.isNaN(value) ? low : clamp(value, low, high);
}
