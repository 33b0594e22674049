import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { language, t } from '../../locales/words';
import { useLoaded } from '../hooks';
import { Button } from '../parts/button';
import { useServices } from '../services';
import './diagnostics.css';
import { type ReportLine, reportOf, reportText } from './report';

/** A snapshot, since text that kept changing could not be selected. */
export function DiagnosticsScreen(): JSX.Element {
  const services = useServices();
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<'copied' | 'notCopied' | null>(null);
  const text = useRef<HTMLDivElement>(null);
  const report = useLoaded(() => examine().catch(() => null), `${round} ${language.get()}`);

  async function examine(): Promise<ReportLine[]> {
    return reportOf(await services.diagnose(), services);
  }

  async function copy(): Promise<void> {
    if (!report) return;
    try {
      await navigator.clipboard.writeText(reportText(report));
      setOutcome('copied');
    } catch {
      setOutcome('notCopied');
      if (text.current) getSelection()?.selectAllChildren(text.current);
    }
  }

  function checkAgain(): void {
    setOutcome(null);
    setRound(round + 1);
  }

  return (
    <div class="page wide diagnostics">
      <h1>{t('diagnostics.title')}</h1>
      <p role="status" class={outcome ?? ''}>
        {t(`diagnostics.${outcome ?? 'help'}`)}
      </p>
      <div class="diagnostics-actions">
        <Button kind="primary" aria-disabled={!report} onClick={() => void copy()}>
          {t('diagnostics.copy')}
        </Button>
        <Button onClick={checkAgain}>{t('diagnostics.again')}</Button>
      </div>
      <div ref={text} class="card diagnostics-report" aria-busy={report === undefined}>
        {report === undefined && t('diagnostics.measuring')}
        {report === null && <p class="fault">{t('diagnostics.failed')}</p>}
        {report?.map(([label, value, verbatim]) => (
          <div key={label}>
            <b>{t('diagnostics.label', { label })}</b> <bdi translate={!verbatim}>{value}</bdi>
          </div>
        ))}
      </div>
    </div>
  );
}
