import type { JSX } from 'preact';
import { REGIONS } from '../../learn/journey/levels';
import { levelNamed } from '../../learn/journey/path';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { partsOf } from '../route-parts';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import './journey.css';
import { JourneyMap } from './journey-map';
import { LESSON_PART } from './journey-routes';
import { LevelCard } from './level-card';
import { RegionLesson } from './region-lesson';

export function JourneyScreen({ route }: ScreenProps): JSX.Element {
  const { router } = useServices();
  const parts = partsOf(route);
  if (parts.length === 0) return <JourneyMap />;
  const level = levelNamed(parts[0]);
  if (level) return <LevelCard key={level.id} level={level} />;
  const region = parts[0] === LESSON_PART && REGIONS.find(({ host }) => host === parts[1]);
  if (region) return <RegionLesson key={region.host} region={region} />;
  return (
    <Message title={t('journey.noSuchLevel')}>
      <Button kind="primary" onClick={() => router.replace(ROUTES.journey)}>
        {t('journey.map')}
      </Button>
    </Message>
  );
}
