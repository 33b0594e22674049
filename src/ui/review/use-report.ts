import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Report, reportOn } from '../../learn/review/report';
import type { Match } from '../../match/match';
import { useServices } from '../services';
import { isOutdated, keepReview, ownSeatsOf } from './keep-review';
import { type Analysis, useAnalysis } from './use-analysis';

/** The review of a match as it grows. It is stored once it is complete. */
export function useReport(
  { record, position }: Match,
  history: readonly Match[],
): { analysis: Analysis; report: Report } {
  const services = useServices();
  const byRules = useMemo(() => history.map((step) => step.position), [history]);
  const positions = useMemo(() => byRules.with(-1, position), [byRules]);
  const analysis = useAnalysis(record, byRules);
  const { findings, state, wasKept } = analysis;
  const report = useMemo(
    () => reportOn({ positions, moves: record.moves, findings }),
    [positions, findings],
  );
  useLayoutEffect(() => {
    if (state !== 'done' || (wasKept && !isOutdated(services, record, report))) return;
    keepReview(services, record, report, ownSeatsOf(record));
  }, [state]);
  return { analysis, report };
}
