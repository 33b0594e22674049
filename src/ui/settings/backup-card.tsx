import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input';
import { ALL_KEPT, checkBackupSize, makeBackup, readBackup } from '../../profile/backup';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { type Services, useServices } from '../services';
import { BACKUP } from '../words/backup';

const LONGEST_TASK_MILLISECONDS = 30;

export function BackupCard(): JSX.Element {
  const services = useServices();
  const persistent = useLoaded(services.device.persistStorage, services);
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState({ text: '', failed: false });
  const succeed = (text: string): void => setReport({ text, failed: false });

  function onPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Cleared, so that picking the same file again counts as a change.
    input.value = '';
    if (!file) return;
    succeed(BACKUP.reading);
    importBackup(services, file).then(succeed, (error: unknown) => {
      const cause = error instanceof BadInput ? error.message : BACKUP.cannotStore;
      setReport({ text: BACKUP.refused(cause), failed: true });
    });
  }

  return (
    <section class="card form">
      <h2>{BACKUP.title}</h2>
      <p>{BACKUP.help}</p>
      <div class="button-grid">
        <Button onClick={() => void exportBackup(services).then(succeed)}>{BACKUP.export}</Button>
        <Button onClick={() => picker.current?.click()}>{BACKUP.import}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      <p role="status" class={report.failed ? 'fault' : 'note'}>
        {report.text || (persistent ? BACKUP.persistent : BACKUP.notPersistent)}
      </p>
    </section>
  );
}

async function exportBackup({ library, kept, device }: Services): Promise<string> {
  const games = await library.all();
  const values = new Map(ALL_KEPT.map((it) => [it, kept(it).get()]));
  const day = new Date().toISOString().slice(0, 10);
  device.download(BACKUP.fileName(day), makeBackup({ games, kept: values }));
  return BACKUP.exported(games.length);
}

/** Nothing is stored until the whole file has been checked. */
async function importBackup({ library, kept }: Services, file: File): Promise<string> {
  checkBackupSize(file.size);
  let breathedAt = performance.now();
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()), async () => {
    if (performance.now() - breathedAt < LONGEST_TASK_MILLISECONDS) return;
    await new Promise((resolve) => setTimeout(resolve));
    breathedAt = performance.now();
  });
  const changed = await library.restore(backup.games);
  for (const [it, value] of backup.kept) kept(it).set(it.merge(kept(it).get(), value));
  return BACKUP.imported(changed, backup.games.length);
}
