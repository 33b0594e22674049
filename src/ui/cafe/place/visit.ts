import { RECORD_IDS, type RecordId } from '../../../cafe/place/tunes';
import { createStore } from '../../../core/store';
import { CAFE_SCORES } from '../../../profile/cafe-scores';
import { useSelected } from '../../hooks';
import { useServices } from '../../services';

/** The first cabinet in view. It outlives the screen, so that one comes back from a game to it. */
export const firstCabinet = createStore(0);

/** The jukebox's record, and the way to change it. */
export function useRecord(): [RecordId, (record: RecordId) => void] {
  const store = useServices().storeOf(CAFE_SCORES);
  const playing = useSelected(
    store,
    ({ record }) => RECORD_IDS.find((id) => id === record) ?? RECORD_IDS[0],
  );
  return [playing, (record) => store.set({ ...store.get(), record })];
}
