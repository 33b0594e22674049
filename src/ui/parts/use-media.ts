import { useLayoutEffect, useState } from 'preact/hooks';

/** Whether a media query, which must not change, matches. */
export function useMedia(text: string): boolean {
  const [query] = useState(() => matchMedia(text));
  const [matches, setMatches] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => setMatches(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return matches;
}
