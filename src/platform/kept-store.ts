import { createStore, type Store } from '../core/store';
import { TooNew } from '../profile/versioned';
import { readLocal, writeLocal } from './local-store';
import type { Notices } from './notices';

/** One small value that outlives the page, such as the settings. */
export interface Kept<Value> {
  readonly name: string;
  readonly initial: Value;
  /** Checks stored data, and throws if it is damaged or too new. */
  readonly read: (data: unknown) => Value;
}

/** A store that is saved at each change, and follows changes made in other tabs. */
export function createKeptStore<Value>(kept: Kept<Value>, notices: Notices): Store<Value> {
  const key = `critical-mass:${kept.name}`;
  const store = createStore(kept.initial);
  let writable = true;

  function load(): void {
    const text = readLocal(key);
    if (text === null) return;
    try {
      store.set(kept.read(JSON.parse(text)));
    } catch (error) {
      const tooNew = error instanceof TooNew;
      // What cannot be read is overwritten only once a copy of it is safe.
      writable = !tooNew && writeLocal(`${key}:damaged:${Date.now()}`, text);
      if (writable) writeLocal(key, null);
      notices.tell(tooNew ? 'newerData' : 'damagedSave');
    }
  }

  addEventListener('storage', (event) => {
    if (event.key === key) load();
  });
  load();

  return {
    ...store,
    set(value) {
      store.set(value);
      if (writable && !writeLocal(key, JSON.stringify(value))) notices.tell('cannotSave');
    },
  };
}
