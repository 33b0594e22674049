import { PUZZLE_PROGRESS, type PuzzleProgress, withProgress } from '../../profile/puzzle-progress';
import { useStore } from '../hooks';
import { useServices } from '../services';

/** The player's puzzle progress, and a way to add to it. */
export function useProgress(): [PuzzleProgress, (more: Partial<PuzzleProgress>) => void] {
  const store = useServices().storeOf(PUZZLE_PROGRESS);
  return [useStore(store), (more) => store.set(withProgress(store.get(), more))];
}
