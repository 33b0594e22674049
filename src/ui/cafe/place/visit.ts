import type { RecordId } from '../../../cafe/place/tunes';
import { createStore } from '../../../core/store';

interface Visit {
  readonly record: RecordId;
  /** Which row of cabinets is in view. */
  readonly row: number;
}

/** It outlives the screen, so that one comes back from a game to the room as it was left. */
export const visit = createStore<Visit>({ record: 'windowSeat', row: 0 });
