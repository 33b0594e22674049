import type { JSX } from 'preact';
import { countDue, daysUntilDue, type Drill } from '../../learn/drills/schedule';
import { t } from '../../locales/words';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { useFocusIfLost } from './use-focus-if-lost';

interface NothingDueProps {
  readonly drills: readonly Drill[];
  readonly day: number;
  /** Brings back the drills that were skipped. */
  readonly onTakeUp: () => void;
}

export function NothingDue({ drills, day, onTakeUp }: NothingDueProps): JSX.Element {
  const { router, settings } = useServices();
  const cat = useSelected(settings, (all) => all.cat);
  const skipped = countDue(drills, day);
  const open = drills.filter(({ due }) => due !== null).length;
  const card = useFocusIfLost();

  function news(): string {
    if (drills.length === 0) return t('drills.none');
    if (skipped > 0) return t('drills.skipped', { count: skipped });
    if (open === 0) return t('drills.allSolved');
    return t('drills.rest', { days: Math.min(...drills.map((it) => daysUntilDue(it, day))) });
  }

  return (
    <div class="page">
      <div ref={card} class="card message drills-card" tabIndex={-1}>
        <CatPicture cat={cat} mood={drills.length > 0 && skipped === 0 ? 'joy' : 'thinking'} />
        <h1>{t('drills.title')}</h1>
        <p>{news()}</p>
        {drills.length > 0 && (
          <p class="aside">{t('drills.tally', { open, solved: drills.length - open })}</p>
        )}
        {skipped > 0 && (
          <Button kind="tinted" onClick={onTakeUp}>
            {t('drills.takeUp')}
          </Button>
        )}
        <Button onClick={() => router.go(`${ROUTES.history}/finished`)}>
          {t('common.history')}
        </Button>
      </div>
    </div>
  );
}
