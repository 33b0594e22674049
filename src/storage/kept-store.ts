import { createStore, type Store } from '../core/store';
import type { Kept } from '../profile/kept';
import { TooNew } from '../profile/versioned';
import { readLocal, writeLocal } from './local-store';
import type { Notices } from '../platform/notices';

/** Gives the one store of a kept value. */
export type KeptStores = <Value>(kept: Kept<Value>) => Store<Value>;

export function createKeptStores(notices: Notices): KeptStores {
  const stores = new Map<string, unknown>();
  return <Value>(kept: Kept<Value>): Store<Value> => {
    if (!stores.has(kept.name)) stores.set(kept.name, createKeptStore(kept, notices));
    return stores.get(kept.name) as Store<Value>;
  };
}

/** A store that is saved at each change, and follows changes made in other tabs. */
function createKeptStore<Value>(kept: Kept<Value>, notices: Notices): Store<Value> {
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
