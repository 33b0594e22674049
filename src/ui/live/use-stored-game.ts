import { codeIn } from '../../live/live-match';
import type { Match } from '../../match/match';
import { useServices } from '../services';
import { type Reading, useLibrary } from '../use-library';

/** The game that was under way in a room when this device last heard of it; null if there is none. */
export function useStoredGame(code: string): Reading<Match | null> {
  const { library } = useServices();
  return useLibrary(async () => {
    const id = (await library.ids('playing')).find((it) => codeIn(it) === code);
    return id ? library.load(id) : null;
  }, code);
}
