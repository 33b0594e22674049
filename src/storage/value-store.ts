import { createStore, type Store } from '../core/store';
import type { Notices } from '../platform/notices';
import type { StoredValue } from '../profile/stored-value';
import type { FaultKind } from '../profile/storage-fault';
import { TooNew } from '../profile/versioned';
import { readLocal, writeLocal } from './local-store';

export interface ValueStore<Value> extends Store<Value> {
  /** Why the value is not the stored one, if that cannot be read even at another try. */
  readonly readFault: () => FaultKind | null;
  /** Like `set`, and returns whether the value will outlive the page. */
  readonly keep: (value: Value) => boolean;
}

/** Gives the one store of a stored value. */
export type ValueStores = <Value>(stored: StoredValue<Value>) => ValueStore<Value>;

const keyOf = (name: string): string => `critical-mass:${name}`;

export function isStored(name: string): boolean {
  return Boolean(readLocal(keyOf(name)));
}

export function createValueStores(notices: Notices): ValueStores {
  const stores = new Map<string, unknown>();
  return <Value>(stored: StoredValue<Value>): ValueStore<Value> => {
    if (!stores.has(stored.name)) stores.set(stored.name, createValueStore(stored, notices));
    return stores.get(stored.name) as ValueStore<Value>;
  };
}

/** A store that is saved at each change, and follows changes made in other tabs. */
function createValueStore<Value>(stored: StoredValue<Value>, notices: Notices): ValueStore<Value> {
  const key = keyOf(stored.name);
  const store = createStore(stored.initial);
  let fault: FaultKind | null = null;
  /** Damaged text is overwritten only once a copy of it is safe. */
  let damaged: string | null = null;

  function load(): void {
    const text = readLocal(key);
    fault = text === undefined ? 'failed' : null;
    damaged = null;
    if (fault) notices.tell('cannotSave');
    if (typeof text !== 'string') return;
    try {
      store.set(stored.read(JSON.parse(text), () => (damaged = text)));
    } catch (error) {
      if (error instanceof TooNew) fault = 'newer';
      else damaged = text;
    }
    if (fault) notices.tell('newerData');
    if (damaged === null) return;
    notices.tell('damagedSave');
    write();
  }

  function write(): boolean {
    if (damaged !== null && writeLocal(`${key}:damaged:${Date.now()}`, damaged)) damaged = null;
    return !fault && damaged === null && writeLocal(key, JSON.stringify(store.get()));
  }

  function keep(value: Value): boolean {
    store.set(value);
    const written = write();
    if (!written && !fault) notices.tell('cannotSave');
    return written;
  }

  function readFault(): FaultKind | null {
    if (fault === 'failed') load();
    return fault;
  }

  addEventListener('storage', (event) => {
    if (event.key === key) load();
  });
  load();

  return { ...store, set: keep, keep, readFault };
}
