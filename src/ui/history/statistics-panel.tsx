import type { JSX } from 'preact';
import { LEVEL_CATS, LEVELS } from '../../core/levels';
import { statisticsOf } from '../../profile/statistics';
import { CatPicture } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { STATISTICS } from '../words/history';
import { LEVEL_NAMES } from '../words/levels';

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
            <dt>{STATISTICS[figure]}</dt>
            <dd>{statistics[figure]}</dd>
          </div>
        ))}
      </dl>
      <div class="card">
        <table class="tallies">
          <caption class="label">{STATISTICS.caption}</caption>
          <thead>
            <tr>
              {STATISTICS.columns.map((heading) => (
                <th scope="col">{heading}</th>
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
                        {LEVEL_NAMES[level]}{' '}
                        {helped > 0 && <small>{STATISTICS.helped(helped)}</small>}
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
    </>
  );
}
