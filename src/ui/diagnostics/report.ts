import { t } from '../../locales/words';
import type { Diagnosis, ErrorFacts } from '../../platform/diagnosis';
import type { Services } from '../services';

/** A verbatim value is the machine's own text. */
export type ReportLine = readonly [label: string, value: string, verbatim?: true];

function yesOrNo(answer: boolean | null): string {
  if (answer === null) return t('diagnostics.unknown');
  return answer ? t('diagnostics.yes') : t('diagnostics.no');
}

function errorLine({ secondsAgo, kind, summary }: ErrorFacts): string {
  const values = {
    seconds: Math.round(secondsAgo),
    kind: t(`diagnostics.errorKinds.${kind}`),
    summary,
  };
  return t(summary ? 'diagnostics.errorWithSummary' : 'diagnostics.error', values);
}

function offlineState({ ready, updateWaiting }: Services['offline']): string {
  const id = updateWaiting.get() ? 'diagnostics.offlineWithUpdate' : 'diagnostics.offline';
  return t(id, { ready: ready.get() ? 'yes' : 'no' });
}

function megabytes(bytes: number): number {
  return bytes / 1e6;
}

export function reportOf(
  { version, build, browser, window, graphics, sound, storage, errors }: Diagnosis,
  { installer, offline, settings }: Services,
): ReportLine[] {
  const { gpu, contextLost, frameRate, quality } = graphics;
  const { database, localStorage, persisted, bytes } = storage;
  return [
    [t('diagnostics.labels.version'), t('diagnostics.version', { version, build }), true],
    [t('diagnostics.labels.browser'), browser, true],
    [
      t('diagnostics.labels.window'),
      t('diagnostics.window', {
        width: window.width,
        height: window.height,
        ratio: Number(window.ratio.toFixed(2)),
      }),
    ],
    [t('diagnostics.labels.installed'), yesOrNo(installer.isInstalled())],
    [t('diagnostics.labels.offline'), offlineState(offline)],
    [
      t('diagnostics.labels.gpu'),
      gpu ?? (contextLost ? t('diagnostics.contextLost') : t('diagnostics.noWebGl')),
      true,
    ],
    [
      t('diagnostics.labels.frameRate'),
      frameRate === null
        ? t('diagnostics.noFrames')
        : t('diagnostics.frameRate', { rate: Math.round(frameRate) }),
    ],
    [
      t('diagnostics.labels.quality'),
      t('diagnostics.quality', {
        step: quality ? t(`diagnostics.qualities.${quality}`) : t('diagnostics.notDrawing'),
        setting: t(`diagnostics.qualities.${settings.get().quality}`),
      }),
    ],
    [t('diagnostics.labels.sound'), t(`diagnostics.sounds.${sound}`)],
    [t('diagnostics.labels.database'), t(`diagnostics.databases.${database}`)],
    [t('diagnostics.labels.localStorage'), t(`diagnostics.localStorages.${localStorage}`)],
    [t('diagnostics.labels.persisted'), yesOrNo(persisted)],
    [
      t('diagnostics.labels.usage'),
      bytes
        ? t('diagnostics.usage', { used: megabytes(bytes.used), allowed: megabytes(bytes.allowed) })
        : t('diagnostics.unknown'),
    ],
    [
      t('diagnostics.labels.errors'),
      errors.map((error) => `\n${errorLine(error)}`).join('') || t('diagnostics.none'),
    ],
  ];
}

export function reportText(report: readonly ReportLine[]): string {
  return report.map(([label, value]) => `${t('diagnostics.label', { label })} ${value}`).join('\n');
}
