import { useLayoutEffect, useState } from 'preact/hooks';

/** A tablet or a desktop, or a large phone held sideways. */
const WIDE = '(min-width: 44rem)';

export function useWide(): boolean {
  const [query] = useState(() => matchMedia(WIDE));
  const [isWide, setWide] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => setWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return isWide;
}
