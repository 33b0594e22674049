import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { DrillsButton } from '../drills/drills-button';
import { Button } from '../parts/button';
import { Choice, optionsFor } from '../parts/choice';
import { PeoplePanel } from '../people/people-panel';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import './history.css';
import { useLibrary } from '../use-library';
import { GameList } from './game-list';
import { StatisticsPanel } from './statistics-panel';

const TABS = ['playing', 'finished', 'statistics', 'people'] as const;

/** The tab is part of the route, so that Back from a game returns to it. */
export function HistoryScreen({ route }: ScreenProps): JSX.Element {
  const { router, library } = useServices();
  const { value: likeliest, fault } = useLibrary(
    async () => ((await library.ids('playing')).length > 0 ? 'playing' : 'finished'),
    library,
  );
  // Either list will say what is wrong.
  const usual = fault ? 'playing' : likeliest;
  const tab = TABS.find((name) => route.endsWith(`/${name}`)) ?? usual;
  return (
    <div class="page history">
      <h1>{t('history.title')}</h1>
      <Choice
        legend={t('history.show')}
        kind="unlabelled"
        options={optionsFor(TABS, (name) => t(`history.lists.${name}`))}
        value={tab}
        onChange={(picked) => router.replace(`${ROUTES.history}/${picked}`)}
      />
      {tab === 'statistics' && <StatisticsPanel />}
      {tab === 'people' && <PeoplePanel />}
      {tab !== 'statistics' && tab !== 'people' && (
        <>
          <div class="button-grid">
            <Button onClick={() => router.go(ROUTES.paste)}>{t('paste.title')}</Button>
            <DrillsButton />
          </div>
          {tab && <GameList key={tab} list={tab} />}
        </>
      )}
    </div>
  );
}
