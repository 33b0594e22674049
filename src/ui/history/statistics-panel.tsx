import type { JSX } from 'preact';
import { LEVEL_CATS, LEVELS } from '../../core/levels';
import { t } from '../../locales/words';
import { statisticsOf } from '../../profile/statistics';
import { CatPicture } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { useServices } from '../services';
import { useLibrary } from '../use-library';

const FIGURES = ['finished', 'streak', 'bestStreak', 'longestChain'] as const;
const COLUMNS = ['level', 'won', 'drawn', 'lost'] as const;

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
      <div class="card">
        <table class="tallies">
          <caption class="label">{t('statistics.caption')}</caption>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th scope="col">{t(`statistics.columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {LEVELS.map((level) => {
              const { won, drawn, lost, helped } = statistics.byLevel[level];
              return (
                <tr>
                  <th scope="row">
                    <div>
                      <CatPicture cat={LEVEL_CATS[level]} mood={won > lost ? 'grumpy' : 'smug'} />
                      <span>
                        {t(`level.${level}`)}{' '}
                        {helped > 0 && <small>{t('statistics.helped', { games: helped })}</small>}
                      </span>
                    </div>
                  </th>
                  {[won, drawn, lost].map((games) => (
                    <td>{games}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="aside">{t('statistics.note')}</p>
    </>
  );
}
