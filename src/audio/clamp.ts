/** NaN gives `low`, since one NaN in the graph would silence it for good. */
export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}
