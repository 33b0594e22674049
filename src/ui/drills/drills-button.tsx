import type { JSX } from 'preact';
import { countDue } from '../../learn/drills/schedule';
import { t } from '../../locales/words';
import { DRILLS } from '../../profile/drills';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { today } from '../now';

export function DrillsButton(): JSX.Element {
  const { router, storeOf } = useServices();
  const count = countDue(useStore(storeOf(DRILLS)).drills, today());
  return (
    <Button kind={count > 0 ? 'tinted' : ''} onClick={() => router.go(ROUTES.drills)}>
      {t('drills.button', { count })}
    </Button>
  );
}
