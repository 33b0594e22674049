import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Watchable } from '../core/store';

/** Renders again only when the selected part of the store changes. `select` must be pure. */
export function useSelected<Value, Part>(
  store: Watchable<Value>,
  select: (value: Value) => Part,
): Part {
  const [, setSeen] = useState<{ part: Part }>();
  const latest = useRef({ select, part: select(store.get()) });
  latest.current = { select, part: select(store.get()) };
  useLayoutEffect(() => {
    function check(): void {
      const part = latest.current.select(store.get());
      if (part !== latest.current.part) setSeen({ part });
    }
    check();
    return store.subscribe(check);
  }, [store]);
  return latest.current.part;
}

export function useStore<Value>(store: Watchable<Value>): Value {
  return useSelected(store, (value) => value);
}

/** Undefined until the promise for the present `key` is kept. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: unknown; value: Value }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded && loaded.key === key ? loaded.value : undefined;
}

/** Single keys, by their lower-case name. They sleep while the player types. */
export function useShortcuts(actions: Readonly<Partial<Record<string, () => void>>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.repeat && !event.key.startsWith('Arrow')) return;
      if (event.defaultPrevented || ownsKey(event)) return;
      latest.current[event.key.toLowerCase()]?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** Calls `onReturn` whenever the app comes back from the background, perhaps days later. */
export function useOnReturn(onReturn: () => void): void {
  useLayoutEffect(() => {
    function onChange(): void {
      if (!document.hidden) onReturn();
    }
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  });
}

/** True once `condition` has held for the given time. */
export function useDelayed(condition: boolean, milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    setElapsed(false);
    const timer = condition ? setTimeout(() => setElapsed(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && elapsed;
}

/** Whether the key means something to the focused control, or to an open dialog. */
function ownsKey({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const typing = target.matches('textarea, select, input[type="text"]');
  // Mute and full screen are the only shortcuts that reach past a modal sheet.
  const behindSheet = target.closest('dialog') !== null && !/^[sf]$/i.test(key);
  return typing || behindSheet || (key.length > 1 && target.matches('input'));
}
