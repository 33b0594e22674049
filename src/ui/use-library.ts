import { useLayoutEffect, useState } from 'preact/hooks';
import { type FaultKind, faultKindOf } from '../profile/storage-fault';
import { useDelayed, useOnReturn } from './hooks';
import { useServices } from './services';

const PATIENCE_MILLISECONDS = 2000;

/** Neither field is set during the first moments of waiting. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly fault?: FaultKind;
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
  const { library } = useServices();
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
    const unsubscribe = library.freshStarts.subscribe(ask);
    ask();
    return stop;
  }, [key, edition]);
  useOnReturn(() => reading?.fault && library.tryAgain());

  return reading ?? (overdue ? { fault: 'slow' } : {});
}
