import { useLayoutEffect, useState } from 'preact/hooks';
import { type FaultKind, faultKindOf } from '../profile/storage-fault';
import { useDelayed, useOnReturn } from './hooks';
import { useShell } from './services';

const PATIENCE_MILLISECONDS = 2000;

/** Neither field is set during the first moments of waiting. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly fault?: FaultKind;
}

/** Opens the database anew. If the library itself cannot be fetched, a reload is the other try. */
export function useTryAgain(): () => void {
  const { loadAll } = useShell();
  return () =>
    void loadAll().then(
      ({ library }) => library.tryAgain(),
      () => location.reload(),
    );
}

/**
 * Reads from the library, and goes on asking at each of its fresh starts until there is an answer.
 * A new `edition` reads again, and shows the old answer meanwhile.
 */
export function useLibrary<Value>(
  read: () => Promise<Value>,
  key: unknown,
  edition?: number,
): Reading<Value> {
  const { freshStarts } = useShell();
  const tryAgain = useTryAgain();
  const [latest, setLatest] = useState<Reading<Value> & { key: unknown }>();
  const reading = latest?.key === key ? latest : undefined;
  const overdue = useDelayed(!reading, PATIENCE_MILLISECONDS);

  useLayoutEffect(() => {
    let wanted = true;
    function stop(): void {
      wanted = false;
      unsubscribe();
    }
    function ask(): void {
      read().then(
        (value) => {
          if (wanted) setLatest({ key, value });
          stop();
        },
        (error: unknown) => wanted && setLatest({ key, fault: faultKindOf(error) }),
      );
    }
    const unsubscribe = freshStarts.subscribe(ask);
    ask();
    return stop;
  }, [key, edition]);
  useOnReturn(() => reading?.fault && tryAgain());

  return reading ?? (overdue ? { fault: 'slow' } : {});
}
