import type { JSX } from 'preact';
import { LEVEL_CATS, LEVELS } from '../../core/levels';
import { t } from '../../locales/words';
import { type Statistics, statisticsOf } from '../../profile/statistics';
import { StorageTrouble } from '../parts/storage-trouble';
import { type TallyRow, TallyTable } from '../parts/tally-table';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { AccuracyCard, MissedIdeasCard, RatingCard } from './progress-cards';

const FIGURES = ['finished', 'streak', 'bestStreak', 'longestChain'] as const;

export function StatisticsPanel(): JSX.Element | null {
  const { library } = useServices();
  const { value: statistics, fault } = useLibrary(
    async () => statisticsOf((await library.all()).games, Date.now()),
    library,
  );
  if (fault) return <StorageTrouble fault={fault} />;
  if (!statistics) return null;
  return (
    <>
      <dl class="figures">
        {FIGURES.map((figure) => (
          <div class="card">
            <dt>{t(`statistics.${figure}`)}</dt>
            <dd>{statistics[figure]}</dd>
          </div>
        ))}
      </dl>
      <div class="columns">
        <RatingCard />
        <AccuracyCard />
        <MissedIdeasCard />
        <TallyTable
          caption={t('statistics.caption')}
          heading={t('statistics.columns.level')}
          rows={rowsOf(statistics)}
        />
      </div>
      <p class="aside">{t('statistics.note')}</p>
    </>
  );
}

function rowsOf({ byLevel }: Statistics): TallyRow[] {
  return LEVELS.map((level) => {
    const { won, lost, helped } = byLevel[level];
    const label = (
      <>
        {t(`level.${level}`)}{' '}
        {helped > 0 && <small>{t('statistics.helped', { games: helped })}</small>}
      </>
    );
    return {
      ...byLevel[level],
      cat: LEVEL_CATS[level],
      mood: won > lost ? 'grumpy' : 'smug',
      label,
    };
  });
}
