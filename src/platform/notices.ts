import { createStore, type Watchable } from '../core/store';

export type NoticeName =
  | 'offlineReady'
  | 'cannotSave'
  | 'damagedSave'
  | 'newerData'
  | 'forked'
  | 'forkedLink'
  | 'joinedLink'
  | 'shortLink'
  | 'noEngine'
  | 'noLanguage'
  | 'copied';

/** Plain messages for the player, shown one at a time. */
export interface Notices {
  readonly queue: Watchable<readonly NoticeName[]>;
  readonly tell: (notice: NoticeName) => void;
  readonly dismiss: () => void;
}

export function createNotices(): Notices {
  const queue = createStore<readonly NoticeName[]>([]);
  return {
    queue,
    tell(notice) {
      if (!queue.get().includes(notice)) queue.set([...queue.get(), notice]);
    },
    dismiss: () => queue.set(queue.get().slice(1)),
  };
}
