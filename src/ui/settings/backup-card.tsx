import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input';
import { faultKindOf } from '../../profile/storage-fault';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { useServices } from '../services';
import { BACKUP } from '../words/backup';
import { type BackupFile, gatherBackup, importBackup, type Report } from './backup-file';

interface State extends Report {
  readonly busy?: boolean;
  /** A file that took longer to make than a tap lasts, so that sharing it needs another. */
  readonly ready?: BackupFile;
}

export function BackupCard(): JSX.Element {
  const services = useServices();
  const persistent = useLoaded(services.device.persistStorage, services);
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<State>({ text: '', failed: false });
  const { ready, busy } = state;

  function run(doing: string, job: () => Promise<State>, refusal: (cause: string) => string): void {
    if (busy) return;
    setState({ text: doing, failed: false, busy: true });
    job().then(setState, (error: unknown) => {
      const cause = error instanceof BadInput ? error.message : BACKUP.causes[faultKindOf(error)];
      setState({ text: refusal(cause), failed: true });
    });
  }

  async function exportBackup(): Promise<State> {
    const backup = ready ?? (await gatherBackup(services));
    const outcome = await services.device.saveFile(backup.file);
    if (outcome === 'saved') return backup.report;
    if (outcome === 'cancelled') return { text: BACKUP.cancelled, failed: false };
    if (outcome === 'needsTap' && !ready)
      return { text: BACKUP.ready, failed: false, ready: backup };
    return { text: BACKUP.notExported(BACKUP.notTaken), failed: true };
  }

  function onPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Cleared, so that picking the same file again counts as a change.
    input.value = '';
    if (file) run(BACKUP.reading, () => importBackup(services, file), BACKUP.refused);
  }

  return (
    <section class="card form">
      <h2>{BACKUP.title}</h2>
      <p>{BACKUP.help}</p>
      <div class="button-grid">
        <Button
          kind={ready && 'tinted'}
          aria-disabled={busy}
          onClick={() => run(BACKUP.gathering, exportBackup, BACKUP.notExported)}
        >
          {ready ? BACKUP.saveFile : BACKUP.export}
        </Button>
        <Button aria-disabled={busy} onClick={() => !busy && picker.current?.click()}>
          {BACKUP.import}
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      <p role="status" class={state.failed ? 'fault' : 'note'}>
        {state.text || (persistent ? BACKUP.persistent : BACKUP.notPersistent)}
      </p>
    </section>
  );
}
