export interface Watchable<Value> {
  get(): Value;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (value: Value) => void): () => void;
}

export interface Store<Value> extends Watchable<Value> {
  set(value: Value): void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<(value: Value) => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of listeners) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Changes some fields of a stored object, and tells nobody if they already had those values. */
export function patch<Value extends object>(store: Store<Value>, changes: Partial<Value>): void {
  const current = store.get();
  const keys = Object.keys(changes) as (keyof Value)[];
  if (keys.some((key) => current[key] !== changes[key])) store.set({ ...current, ...changes });
}
