import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

import { t } from '../../locales/words';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { useServices } from '../services';
import { whyNotExported, whyNotImported } from './backup-faults';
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

  function run(
    doing: string,
    job: () => Promise<State>,
    refusal: (error: unknown) => string,
  ): void {
    if (busy) return;
    setState({ text: doing, failed: false, busy: true });
    job().then(setState, (error: unknown) => {
      setState({ text: refusal(error), failed: true });
    });
  }

  async function exportBackup(): Promise<State> {
    const backup = ready ?? (await gatherBackup(services));
    const outcome = await services.device.saveFile(backup.file);
    if (outcome === 'saved') return backup.report;
    if (outcome === 'cancelled') return { text: t('backup.cancelled'), failed: false };
    if (outcome === 'needsTap' && !ready)
      return { text: t('backup.ready'), failed: false, ready: backup };
    return { text: t('notExported.notTaken'), failed: true };
  }

  function onPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Cleared, so that picking the same file again counts as a change.
    input.value = '';
    if (file) run(t('backup.reading'), () => importBackup(services, file), whyNotImported);
  }

  return (
    <section class="card form">
      <h2>{t('backup.title')}</h2>
      <p>{t('backup.help')}</p>
      <div class="button-grid">
        <Button
          kind={ready && 'tinted'}
          aria-disabled={busy}
          onClick={() => run(t('backup.gathering'), exportBackup, whyNotExported)}
        >
          {ready ? t('backup.saveFile') : t('backup.export')}
        </Button>
        <Button aria-disabled={busy} onClick={() => !busy && picker.current?.click()}>
          {t('backup.import')}
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      <p role="status" class={state.failed ? 'fault' : 'note'}>
        {state.text || (persistent ? t('backup.persistent') : t('backup.notPersistent'))}
      </p>
    </section>
  );
}
