import type { StorageFacts } from '../platform/diagnosis';
import { readShelved } from './game-shelf';
import { readLocal, writeLocal } from './local-store';

const PATIENCE_MILLISECONDS = 3000;
const TRIAL_KEY = 'critical-mass-check-up';

/** Null if it fails or takes too long, since a check-up must end even where storage hangs. */
function answerTo<Answer>(ask: () => Promise<Answer>): Promise<Answer | null> {
  return new Promise<Answer | null>((resolve, reject) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS, null);
    ask().then(resolve, reject);
  }).catch(() => null);
}

/** Through the app's own connection, which can be dead where a new one would work. */
function tryDatabase(): Promise<'works' | 'fails'> {
  return readShelved(TRIAL_KEY).then(
    () => 'works',
    () => 'fails',
  );
}

function tryLocalStorage(): 'works' | 'fails' {
  const works = writeLocal(TRIAL_KEY, '1') && readLocal(TRIAL_KEY) === '1';
  writeLocal(TRIAL_KEY, null);
  return works ? 'works' : 'fails';
}

export async function checkStorage(): Promise<StorageFacts> {
  const [database, persisted, estimate] = await Promise.all([
    answerTo(tryDatabase),
    answerTo(() => navigator.storage.persisted()),
    answerTo(() => navigator.storage.estimate()),
  ]);
  const { usage: used, quota: allowed } = estimate ?? {};
  return {
    database: database ?? 'silent',
    localStorage: tryLocalStorage(),
    persisted,
    bytes: used === undefined || allowed === undefined ? null : { used, allowed },
  };
}
