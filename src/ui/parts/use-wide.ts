import { useMedia } from './use-media';

/** A tablet or a desktop, or a large phone held sideways. */
export function useWide(): boolean {
  return useMedia('(min-width: 44rem)');
}
